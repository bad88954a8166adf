//! Changes to binary data, which is mostly scalars and points laid end to end.

use super::Dice;

/// Adding one of these gives the same value in an encoding that must be refused. Each is in
/// big-endian hex, with whether the values that it reduces are written little-endian.
const MODULI: [(&str, bool); 4] = [
    // BLS12-381's scalars, and its base field.
    (
        "73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001",
        false,
    ),
    (
        "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
        false,
    ),
    // The same for Ed25519.
    (
        "1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed",
        true,
    ),
    (
        "7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed",
        true,
    ),
];

pub fn mutate(input: &[u8], donor: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = input.to_vec();
    let (length, at) = (bytes.len(), dice.below(bytes.len()));
    let end = length.min(at + 1 + dice.below(16));
    match dice.below(12) {
        _ if bytes.is_empty() => bytes.extend(donor),
        0..=2 => bytes[at] ^= 1 << dice.below(8),
        3 => bytes[at..end].fill(*dice.pick(&[0, 0xff])),
        4 => bytes.truncate(*dice.pick(&[at, length - 1, length.saturating_sub(32)])),
        5 => bytes.extend(vec![0; *dice.pick(&[1, 32, 48])]),
        6 => bytes.insert(at, dice.below(256) as u8),
        7 => drop(bytes.drain(at..end)),
        8 => {
            let piece = donor.iter().skip(dice.below(donor.len()) & !15);
            let pairs = bytes[at & !15..].iter_mut().zip(piece);
            pairs
                .take(*dice.pick(&[32, 48, 96]))
                .for_each(|(to, from)| *to = *from);
        }
        // Zero, one, the identity, or a point with other flags.
        9 => {
            let field = field(&mut bytes, *dice.pick(&[32, 48, 96]), dice);
            if dice.one_in(2) {
                field.fill(0);
            }
            field[0] ^= *dice.pick(&[0, 1, 0x20, 0x40, 0x80, 0xc0, 0xe0]);
        }
        _ => add_modulus(&mut bytes, dice),
    }
    bytes
}

/// Fields are counted from the end, since what comes first may be a header.
fn field<'a>(bytes: &'a mut [u8], size: usize, dice: &mut Dice) -> &'a mut [u8] {
    let number = dice.below(bytes.len() / size);
    bytes.rchunks_mut(size).nth(number).unwrap()
}

fn add_modulus(bytes: &mut [u8], dice: &mut Dice) {
    let &(modulus, is_little_endian) = dice.pick(&MODULI);
    let modulus = const_hex::decode(modulus).unwrap();
    let mut digits: Vec<_> = field(bytes, modulus.len(), dice).iter_mut().collect();
    if !is_little_endian {
        digits.reverse();
    }
    let mut carry = 0;
    for (digit, &term) in digits.into_iter().zip(modulus.iter().rev()) {
        [carry, *digit] = (u16::from(*digit) + u16::from(term) + u16::from(carry)).to_be_bytes();
    }
}
