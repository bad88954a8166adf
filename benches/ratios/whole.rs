//! Committees and signing, as whole processes on all cores.

use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;
use serde_json::json;

use crate::process::Scratch;
use crate::report::{Report, Target};
use crate::timing::{on_all_threads, times_in_turn};
use sigfold::internals::runtime::parallel;
use sigfold::internals::scheme::bls::keys::{CommonMessage, Hashed, SecretKey};
use sigfold::internals::scheme::bls::variant::MinPk;

/// Writes `<count>.committee`, and everyone's partial on `block` as `<count>.partials`. The keys
/// never go through a store, which would take longer than all that is measured.
fn committee(scratch: &Scratch, count: usize) {
    let rng = &mut ChaCha20Rng::seed_from_u64(1);
    let keys: Vec<SecretKey> = (0..count).map(|_| SecretKey::generate(rng)).collect();
    let numbered: Vec<_> = keys.iter().enumerate().collect();
    let rows = on_all_threads(|| {
        parallel::map(&numbered, 64, |(number, key)| {
            let public = const_hex::encode(key.public_key::<MinPk>().encode());
            let proof = const_hex::encode(key.prove_possession::<MinPk>().encode());
            format!("v{number},{public},{proof}\n")
        })
    });
    scratch.write(
        "roster.csv",
        format!("name,public_key,proof_of_possession\n{}", rows.concat()),
    );
    scratch.save(&format!("{count}.committee"), "committee create roster.csv");

    scratch.save(
        "payload",
        &format!("sign --committee {count}.committee --message block --print-payload"),
    );
    let payload: serde_json::Value = serde_json::from_str(&scratch.read("payload")).expect("JSON");
    let payload = const_hex::decode(payload["payload_hex"].as_str().expect("hex")).expect("hex");
    let message = CommonMessage::from(Hashed::<MinPk>::new(&payload));
    let partials = on_all_threads(|| {
        parallel::map(&numbered, 64, |(number, key)| {
            let partial = json!({
                "type": "sigfold/partial", "version": 1, "signer": format!("v{number}"),
                "committee": const_hex::encode(&payload[16..48]),
                "message_sha256": const_hex::encode(&payload[48..]),
                "signature": const_hex::encode(key.sign_common(&message).encode()),
            });
            format!("{partial}\n")
        })
    });
    scratch.write(&format!("{count}.partials"), partials.concat());
    // Three in four sign the certificate that is verified.
    scratch.write("most", partials[count / 4..].concat());
    scratch.save(
        &format!("{count}.cert"),
        &format!("combine --committee {count}.committee --message block most"),
    );
}

fn combine(count: usize) -> String {
    format!("combine --committee {count}.committee --message block {count}.partials")
}

fn verify(count: usize) -> String {
    format!("verify --committee {count}.committee --message block {count}.cert")
}

pub fn committees(report: &mut Report) {
    let scratch = &Scratch::new();
    for count in [512, 4096, 6554, 65_536] {
        committee(scratch, count);
    }
    scratch.save("key", "keygen one");
    scratch.save("signature", "sign --key one --message block");
    let [plain, cached] = times_in_turn([
        &mut || scratch.run("verify --public-key key --message block signature"),
        &mut || scratch.run(&verify(512)),
    ]);
    report.ratio(
        "verify --committee, 512 cached / verify --public-key",
        cached,
        plain,
        Target::Within(2.0),
    );

    let sizes = [6554, 65_536];
    let unchecked = sizes.map(|count| format!("--no-cache {}", verify(count)));
    let first = scratch.growth(report, "first check, 65,536 / 6,554", &unchecked, 1);
    let cached = scratch.growth(
        report,
        "cached verify, 65,536 / 6,554",
        &sizes.map(verify),
        9,
    );
    report.ratio(
        "verify --committee, 65,536: cached / first check",
        cached.time,
        first.time,
        Target::Faster(100.0),
    );
    scratch.growth(report, "combine, 65,536 / 6,554", &sizes.map(combine), 1);
    report.figure(
        "combine 4,096: peak memory",
        scratch.cost(&combine(4096)).peak_mib,
        "MiB",
        Some(64.0),
    );
    scratch.two_threads(report, "combine 4,096", &combine(4096));
    scratch.two_threads(
        report,
        "first check of 4,096",
        "committee verify 4096.committee",
    );
}

pub fn signing(report: &mut Report) {
    let scratch = &Scratch::new();
    scratch.write("passphrase", "a passphrase for a benchmark");
    let unlock = "--passphrase-file passphrase";
    scratch.save("keys", &format!("{unlock} keygen v --count 1000"));
    scratch.save("committee", "committee create --scheme smskr keys");
    let sign = |who| {
        scratch.run(&format!(
            "{unlock} sign {who} --committee committee --message block"
        ))
    };
    let [all, one] = times_in_turn([&mut || sign("--all"), &mut || sign("--key v-0")]);
    report.ratio(
        "sign --all, 1,000 keys under a passphrase / one key",
        all,
        one,
        Target::Within(1.5),
    );
}
