"""A deck as one web page that needs no network: a document, which can also be shown as slides."""
