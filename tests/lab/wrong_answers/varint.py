# Fails: decode a negative number
def encode(number):
    number %= 2**64
    low, rest = number & 0x7F, number >> 7
    return bytes([low | 0x80]) + encode(rest) if rest else bytes([low])


def decode(data):
    number = 0
    for index, byte in enumerate(data):
        number += (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return number, index + 1
    raise ValueError
