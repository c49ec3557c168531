"""The second lecture's scenes in order, each under a name by which tests check its claim."""

from scripts.from_data import features, judging, models, rivals

FROM_DATA = judging.SCENES | models.SCENES | features.SCENES | rivals.SCENES
