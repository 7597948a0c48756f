"""Ways to damage a link, a file or a record a little, so that most of it is still read."""

from io import BytesIO
from zipfile import ZipFile

from mazeladder.links.packing import pack, unpack

PIECES = [
    *"019x.,;=&#%+~:@_/()*'SE█■é学²٣ßİא🐢",
    *'\0\t\r\n "\\\ufeff\u0301\u200b\u2028[]{}',
    *["-1", "00", "99999", "%00", "%0A", "%ED%A0%80", "%F0%9F%90%A2", "null", r"\ud800", "_t3"],
]
_ODD_VALUES = [None, True, 0, -1, 1.5, 2**70, float("nan"), "", "x", "\ud800", [], [[]], {}]


def mangled(text, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.choice([chance.randrange(len(text) + 1), len(text)])
        gone = chance.choice([0, 0, 1, 1, 5])
        text = text[:at] + chance.choice([*PIECES, "", text[at : at + 9]]) + text[at + gone :]
    return text


def perhaps_mangled(text, chance):
    return mangled(text, chance) if chance.random() < 0.3 else text


def mangled_field(text, chance):
    """What is packed is mostly damaged inside, where zlib's checksum does not give it away."""
    head, dot, packed = text.rpartition(".")
    inside = unpack(packed, 10_000)
    if not inside or chance.random() < 0.3:
        return mangled(text, chance)
    if dot:  # a bitmap
        return head + dot + pack(chance.randbytes(len(inside)))
    return pack(mangled(inside.decode(), chance).encode())


def mangled_record(record, chance):
    """Still JSON, but one part has another name, value or type."""
    if isinstance(record, dict) and record and chance.random() < 0.9:
        rest, key = dict(record), chance.choice(list(record))
        value = rest.pop(key)
        if chance.random() < 0.1:
            return rest | {mangled(key, chance): value}
        return rest | {key: mangled_record(value, chance)}
    if isinstance(record, list) and record and chance.random() < 0.7:
        return [mangled_record(record[0], chance), *record[1:]]
    if isinstance(record, str) and chance.random() < 0.5:
        return mangled(record, chance)
    return chance.choice(_ODD_VALUES)


def mangled_zip(data, chance):
    """Still a zip, but one file in it is damaged."""
    saved = BytesIO()
    with ZipFile(BytesIO(data)) as before, ZipFile(saved, "w") as after:
        victim = chance.choice(before.namelist())
        for name in before.namelist():
            text = before.read(name).decode()
            after.writestr(name, mangled(text, chance) if name == victim else text)
    return saved.getvalue()


def as_saved(text, chance):
    data = bytearray(text.encode(chance.choice(["utf-8", "utf-8", "utf-16", "gb18030"])))
    if data and chance.random() < 0.2:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)
