//! Whether responses depend on the secret, and how often a run restarts. Every run is seeded.

use super::*;

/// How much of the shift secret·c shows in accepted responses: the least-squares slope of one on
/// the other, and its standard error. It is 0 if the key is hidden, and 1 if all of it shows.
fn leak(profile: Profile, terms: usize, responses: usize) -> (f64, f64) {
    let Committee { keys, group } = Committee::new(profile, Scheme::Plms, 1);
    let params = group.params();
    let signer = Signer::new(&Attempt::new(&group, &PAYLOAD, &RUN, 0), &keys[0]).unwrap();
    let secret = keys[0].expand();
    let mut candidates = params.candidates();
    let candidate = candidates
        .find(|c| c.terms(0..32).count() == terms)
        .unwrap();
    let accepted = (0..).filter_map(|run| {
        let seed = |name| Transcript::sha256(name).number(run).finish();
        let masks: Vec<Pair> = signer.masks(&seed("nonce")).take(terms).collect();
        let response = signer.answer(masks.iter(), candidate, &[seed("challenge")])?;
        Some((response, secret.times(&params.challenge(seed("challenge")))))
    });
    let (mut cross, mut shifts, mut variance) = (0.0, 0.0, 0.0);
    for (response, shift) in accepted.take(responses) {
        for (&z, &shift) in response.0.iter().zip(shift.0.iter()) {
            let (z, shift) = (f64::from(z), f64::from(shift));
            cross += z * shift;
            shifts += shift * shift;
            variance += (z * shift).powi(2);
        }
    }
    (cross / shifts, variance.sqrt() / shifts)
}

#[test]
fn summed_masks_leak_the_key_and_independent_ones_do_not() {
    // Both have d = 2nB = 32. Short challenges keep d small, and so the samples few.
    static INDEPENDENT: Spec = toy("independent", 1, 2, Masking::Independent);
    static SUMMED: Spec = toy("summed", 1, 2, Masking::Summed { mask_bound: 32 });
    for (spec, terms, responses, expected) in
        [(&INDEPENDENT, 1, 1000, 0.0), (&SUMMED, 2, 2000, 1.0)]
    {
        let (slope, error) = leak(Profile(spec), terms, responses);
        assert!(error < 0.15, "too few samples to tell 0 from 1: {error}");
        assert!(
            (slope - expected).abs() < 3.0 * error,
            "{}: {slope} ± {error}",
            spec.name
        );
    }
}

/// That one signer accepts one candidate: all 2n coefficients land in the inner box.
fn acceptance(degree: usize, shift: f64, signers: u8) -> f64 {
    let d = 2.0 * degree as f64 * shift * f64::from(signers);
    (1.0 - 2.0 * shift / (2.0 * d + 1.0)).powi(2 * degree as i32)
}

fn assert_rate(hits: usize, trials: usize, expected: f64) {
    let measured = hits as f64 / trials as f64;
    let error = (expected * (1.0 - expected) / trials as f64).sqrt();
    assert!(
        (measured - expected).abs() < 3.0 * error,
        "{measured}, not {expected} ± {error}"
    );
}

#[test]
fn runs_restart_as_often_as_the_formula_says() {
    // With two candidates in place of 16, restarts are common enough to count.
    static TWO_CANDIDATES: Spec = toy("two-candidates", 2, 2, Masking::Independent);
    for (scheme, shift) in [(Scheme::Plms, 2.0), (Scheme::Elms, 4.0)] {
        let committee = Committee::new(Profile(&TWO_CANDIDATES), scheme, 2);
        let attempts = (0..250).map(|number| committee.play(number));
        let restarts = attempts.filter(|a| a.choose(&a.bitmaps).is_none()).count();
        assert_rate(
            restarts,
            250,
            (1.0 - acceptance(16, shift, 2).powi(2)).powi(2),
        );
    }
}

#[test]
fn standard_accepts_as_often_as_the_formula_says() {
    for (scheme, shift) in [(Scheme::Plms, 32.0), (Scheme::ElmsCompact, 529.0)] {
        let committee = Committee::new(Profile::STANDARD, scheme, 1);
        let bitmaps = (0..8).map(|number| committee.play(number).bitmaps.remove(0));
        let accepted = bitmaps.map(|bitmap| (0..16).filter(|&bit| bitmap.accepts(bit)).count());
        assert_rate(accepted.sum(), 8 * 16, acceptance(2048, shift, 1));
    }
}
