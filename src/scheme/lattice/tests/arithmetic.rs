//! The ring against the schoolbook product, and the parameters against the manual.

use rand_core::Rng;

use super::super::params::Params;
use super::super::ring::{Element, Pair};
use super::super::sample;
use super::*;
use crate::scheme::transcript::Transcript;

/// Over the integers, modulo x^n + 1.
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
    let params = |scheme| Params::new(profile, scheme, profile.max_signers());
    params(Scheme::Elms).or(params(Scheme::Plms)).unwrap()
}

#[test]
fn products_equal_the_schoolbook_ones_on_random_and_extreme_inputs() {
    for profile in PROFILES {
        let params = widest(profile);
        let (n, q, bound) = (
            profile.0.degree,
            profile.0.modulus,
            params.signature_bound(),
        );
        let mut rng = rng(0);
        let random = sample::uniform_pair(n, bound, Transcript::sha256("test"));
        let mut last_only = vec![0; n];
        last_only[n - 1] = -1;
        let cases = [
            (
                random.0[..n].to_vec(),
                (0..n).map(|_| rng.next_u64() % q).collect(),
            ),
            (vec![bound as i32; n], vec![q - 1; n]),
            (vec![-(bound as i32); n], vec![q / 2 + 1; n]),
            (last_only, (0..n as u64).collect()),
            (vec![0; n], vec![q - 1; n]),
        ];
        for (short, element) in cases {
            let expected = reduce(schoolbook(&short, &widen(&element)), q);
            assert!(
                params.ring.times(&short, &Element(element)) == expected,
                "{profile}"
            );
        }

        let (w, x) = random.0.split_at(n);
        let aw = schoolbook(w, &widen(&sample::generator(profile.0).0));
        let expected = reduce(aw.iter().zip(widen(x)).map(|(aw, x)| aw + x), q);
        assert!(params.ring.image(&random) == expected, "{profile}");
    }
}

#[test]
fn short_products_are_exact_over_the_integers() {
    for profile in PROFILES {
        let (ring, n) = (profile.ring().unwrap(), profile.0.degree);
        let challenge = sample::challenge(profile.0, [0; 32]);
        let extreme = Pair(
            [vec![32; n], vec![-32; n]]
                .concat()
                .into_boxed_slice()
                .into(),
        );
        for pair in [
            sample::uniform_pair(n, 32, Transcript::sha256("test")),
            extreme,
        ] {
            let scaled = ring.scale(&ring.transform_pair(&pair), &challenge);
            let halves = pair.0.chunks(n).map(widen);
            let expected = halves.flat_map(|half| schoolbook(&challenge, &half));
            assert!(expected.eq(widen(&scaled.0)), "{profile}");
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
fn every_transform_prime_takes_the_branch_free_path() {
    assert!(
        PROFILES
            .iter()
            .all(|profile| profile.0.transform_prime < 1 << 62)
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
        assert!(script.contains(&format!(
            "CHALLENGE_WEIGHT: int = {}\n",
            spec.challenge_weight
        )));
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
        for count in [0, most + 1, usize::MAX] {
            let refused = SetupError::SignerCount { profile, count };
            assert_eq!(error(profile, Scheme::Plms, count), Some(refused));
        }
    }
}
