def encode(number):
    number &= 2**64 - 1  # Two's complement, if it is negative.
    data = bytearray()
    while number >= 0x80:
        data.append(number & 0x7F | 0x80)
        number >>= 7
    data.append(number)
    return bytes(data)


def decode(data):
    number = 0
    for index, byte in enumerate(data):
        number |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            if number >= 2**63:
                number -= 2**64
            return number, index + 1
    raise ValueError("the data ends inside a varint")
