//! The ring against the schoolbook product, and the parameters against the manual.

use std::ops::Range;

use rand_core::Rng;

use super::super::modulus::Modulus;
use super::super::polynomial::{Challenge, Element, Pair, Term};
use super::super::ring::Ring;
use super::super::sample;
use super::*;

/// The product over the integers, modulo x^n + 1.
fn schoolbook(short: &[i32], other: &[i128]) -> Vec<i128> {
    let n = short.len();
    let mut full = vec![0; 2 * n];
    let product = full.as_mut_slice();
    for (i, &left) in short.iter().enumerate().filter(|(_, left)| **left != 0) {
        // A counter, because iterators are slow in an unoptimized build.
        let mut j = 0;
        while j < n {
            product[i + j] += left as i128 * other[j];
            j += 1;
        }
    }
    (0..n).map(|k| full[k] - full[k + n]).collect()
}

fn widen<T: Copy + Into<i128>>(values: &[T]) -> Vec<i128> {
    values.iter().map(|&value| value.into()).collect()
}

fn reduce(values: impl IntoIterator<Item = i128>, q: u64) -> Element {
    let reduced = |value: i128| value.rem_euclid(q.into()) as u64;
    Element(values.into_iter().map(reduced).collect())
}

fn widest(profile: Profile) -> Params {
    let params = |scheme| Params::new(profile, scheme, profile.0.max_signers);
    params(Scheme::Elms).or(params(Scheme::Plms)).unwrap()
}

fn dense(challenge: &Challenge, degree: usize) -> Vec<i32> {
    let mut coefficients = vec![0; degree];
    for term in &challenge.0 {
        coefficients[term.power] = if term.is_negative { -1 } else { 1 };
    }
    coefficients
}

/// A random challenge, and two whose terms all add up, at both ends of the range of powers.
fn challenges(degree: usize) -> [Challenge; 3] {
    let run = |powers: Range<usize>, is_negative| {
        Challenge(powers.map(|power| Term { power, is_negative }).collect())
    };
    [
        sample::challenge(degree, 32, [0; 32]),
        run(0..32, false),
        run(degree - 32..degree, true),
    ]
}

#[test]
fn a_product_modulo_q_is_small_and_right_for_any_word() {
    for q in PROFILES.map(|profile| profile.0.modulus) {
        let (modulus, q, mut rng) = (Modulus::new(q), q as i64, rng(0));
        let edges = [0, 1, -1, q - 1, q, -q, q / 2, q / 2 + 1, i64::MAX, i64::MIN];
        let words = Vec::from_iter((0..50).map(|_| rng.next_u64() as i64).chain(edges));
        for &x in &words {
            assert_eq!(modulus.reduce(x), x.rem_euclid(q) as u64);
            for &y in &words {
                let product = modulus.times(x, modulus.factor(y));
                assert!(-q < 2 * product && 2 * product < 3 * q, "{x} times {y}");
                let error = i128::from(x) * i128::from(y) - i128::from(product);
                assert_eq!(error % i128::from(q), 0);
            }
        }
    }
}

#[test]
fn images_equal_the_schoolbook_ones_on_random_and_extreme_inputs() {
    for Profile(spec) in PROFILES {
        let (n, q) = (spec.degree, spec.modulus);
        // The bounds on the transform's unreduced values rest on these.
        assert!(q < 1 << 42 && n <= 2048);
        let random = sample::uniform_pair(n, i32::MAX as u32 / 2, Transcript::sha256("test"));
        let mut last_only = vec![0; 2 * n];
        last_only[n - 1] = -1;
        let cases = [
            (random.0.to_vec(), sample::generator(spec.name, n, q).0),
            (vec![i32::MAX; 2 * n], vec![q - 1; n]),
            (vec![i32::MIN; 2 * n], vec![q / 2 + 1; n]),
            (last_only, (0..n as u64).collect()),
            (vec![0; 2 * n], vec![q - 1; n]),
        ];
        for (pair, generator) in cases {
            let (w, x) = pair.split_at(n);
            let aw = schoolbook(w, &widen(&generator));
            let expected = reduce(aw.iter().zip(widen(x)).map(|(aw, x)| aw + x), q);
            let ring = Ring::new(q, spec.root, &Element(generator));
            let image = ring.image(&Pair(pair.into_boxed_slice().into()));
            assert!(image == expected, "{}", spec.name);
        }
    }
}

#[test]
fn products_by_a_challenge_equal_the_schoolbook_ones() {
    for profile in PROFILES {
        let (n, q) = (profile.0.degree, profile.0.modulus);
        for challenge in challenges(n) {
            let short = dense(&challenge, n);
            for element in [sample::generator("test", n, q), Element(vec![q - 1; n])] {
                let expected = reduce(schoolbook(&short, &widen(&element.0)), q);
                assert!(profile.ring().times(&challenge, &element) == expected);
            }
            let pair = sample::uniform_pair(n, 32, Transcript::sha256("test"));
            let halves = pair.halves().map(|half| schoolbook(&short, &widen(half)));
            assert!(widen(&pair.times(&challenge).0) == halves.concat());
        }
    }
}

#[test]
fn a_bound_admits_itself_and_nothing_more() {
    let bound = widest(Profile::STANDARD).signature_bound();
    let edge = bound as i32;
    for place in [0, 31] {
        for (value, within) in [
            (edge, true),
            (-edge, true),
            (edge + 1, false),
            (-edge - 1, false),
        ] {
            let mut pair = Pair::zero(16);
            pair.0[place] = value;
            assert_eq!(pair.is_within(bound), within);
        }
    }
}

#[test]
fn bounds_are_those_of_the_manual_and_the_paper() {
    let bound = |profile, scheme, count| {
        Params::new(profile, scheme, count)
            .unwrap()
            .signature_bound()
    };
    assert_eq!(
        bound(Profile::STANDARD, Scheme::Plms, 5),
        5 * (655_360 - 32)
    );
    assert_eq!(
        bound(Profile::STANDARD, Scheme::Elms, 20),
        20 * (83_886_080 - 1024)
    );
    assert_eq!(
        bound(Profile::PAPER_1, Scheme::Plms, 5),
        5 * (10 * 6554 - 32)
    );
}

#[test]
fn the_security_script_estimates_these_parameters() {
    let script = include_str!("../../../../scripts/lattice_security.py");
    for Profile(spec) in PROFILES {
        let (name, n, q) = (spec.name, spec.degree, spec.modulus);
        let d = match spec.masking {
            Masking::Independent => String::new(),
            Masking::Summed { mask_bound } => format!(", {mask_bound}"),
        };
        let line = format!(
            "Profile({name:?}, {n}, {q}, {}, {}{d})",
            spec.max_signers, spec.masks
        );
        assert!(script.contains(&line), "{line}");
        assert_eq!(spec.challenge_weight, Profile::STANDARD.0.challenge_weight);
    }
    for scheme in SCHEMES {
        let params = Params::new(Profile::STANDARD, scheme, 1).unwrap();
        let (name, weight) = (scheme.name(), params.challenge([0; 32]).0.len());
        let line = format!("Scheme({name:?}, {weight}, {},", scheme.max_signers());
        assert!(script.contains(&line), "{line}");
    }
}

#[test]
fn a_profile_says_why_it_cannot_carry_a_committee() {
    let error = |profile, scheme, count| Params::new(profile, scheme, count).err();
    for (&profile, needed) in PROFILES[1..].iter().zip([47, 24, 47, 24]) {
        assert!(profile.is_insecure());
        let available = 10;
        let narrow = SetupError::MasksTooNarrow {
            profile,
            needed,
            available,
        };
        assert_eq!(error(profile, Scheme::Elms, 1), Some(narrow));
    }
    assert!(!Profile::STANDARD.is_insecure());
    for (profile, most) in PROFILES.into_iter().zip([20, 5, 10, 5, 10]) {
        assert_eq!(error(profile, Scheme::Plms, most), None);
        for signers in [0, most + 1, usize::MAX] {
            let refused = SetupError::SignerCount { signers, max: most };
            assert_eq!(error(profile, Scheme::Plms, signers), Some(refused));
        }
    }
}
