"""The rows of numbers that reach the page as raw memory, and what the page calls each kind."""

from array import array
from typing import Annotated, TypeAlias

Ints: TypeAlias = Annotated["array[int]", "Int32Array"]
Floats: TypeAlias = Annotated["array[float]", "Float32Array"]
Bytes: TypeAlias = Annotated[bytes | bytearray, "Uint8Array<ArrayBuffer>"]
