"""What the fuzz tests share. They are seeded, and GDGUI_FUZZ multiplies the number of their trials."""

import os

SCALE = int(os.environ.get("GDGUI_FUZZ", "1"))
PIECES = [bytes([byte]) for byte in b"\n\r\t ,;|\"'#%.-\\{0\x00\xff"] + [b"NA", b"1e999", b"inf", b"99999999", b"@data"]


def mutated(data, random):
    data = bytearray(data)
    for _ in range(random.choice([1, 1, 2, 5, 20])):
        start = random.randint(0, len(data))
        piece = random.choice([random.choice(PIECES), random.choice(PIECES), b"", data[start // 2 : start][:30]])
        data[start : start + random.choice([0, len(piece), len(piece), 20])] = piece
    return bytes(data)
