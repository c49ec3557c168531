"""How a spreadsheet expects cells and numbers to be written."""

import re
from dataclasses import dataclass

# In 1,234 the comma could separate thousands. In 1,2340 it cannot.
_THREE_DECIMALS = re.compile(r"(?<![\d,])[1-9]\d{0,2},\d{3}(?![\de])")


@dataclass(frozen=True)
class CellFormat:
    separator: str = ","
    decimal: str = "."

    def numbers(self, text: str) -> str:
        """Text that holds numbers as Python writes them, rewritten with this format's decimal mark."""
        if self.decimal == ".":
            return text
        return _THREE_DECIMALS.sub(r"\g<0>0", text.replace(".", self.decimal))


PLAIN_CSV = CellFormat()
COMMA_CSV = CellFormat(";", ",")  # for languages with a decimal comma
