//! One key as other tools spell it, and bytes that could be more than one thing.

use base64ct::{Base64, Base64UrlUnpadded, Encoding};
use serde_json::json;

use crate::fixtures::*;
use crate::support::{Run, has_program, hex};

fn import(file: impl AsRef<[u8]>, flags: &str) -> Run {
    sandbox().run_with_input(&format!("key import k - {flags}"), file.as_ref())
}

fn bytes(hex_parts: &[&str]) -> Vec<u8> {
    const_hex::decode(hex_parts.concat()).unwrap()
}

fn base64(hex_parts: &[&str]) -> String {
    Base64::encode_string(&bytes(hex_parts))
}

fn armored(body: &str, gap: &str) -> String {
    format!("-----BEGIN PRIVATE KEY-----{gap}{body}{gap}-----END PRIVATE KEY-----{gap}")
}

/// Files that hold `SEED` and state this public key.
fn files_with(key: &str) -> Vec<String> {
    let prefix = bech32::Hrp::parse("suiprivkey").unwrap();
    let sui = bech32::encode::<bech32::Bech32>(prefix, &bytes(&["00", SEED])).unwrap();
    let base58 = |parts: &[&str]| format!("ed25519:{}", bs58::encode(bytes(parts)).into_string());
    let [d, x] = [SEED, key].map(|it| Base64UrlUnpadded::encode_string(&bytes(&[it])));
    let cometbft =
        json!({"priv_key": {"type": "cometbft/PrivKeyEd25519", "value": base64(&[SEED, key])}});
    let address = <blake2::Blake2b256 as blake2::Digest>::digest(bytes(&["00", key]));
    vec![
        json!({"exportedPrivateKey": sui, "key": {"publicBase64Key": base64(&["00", key])}}).to_string(),
        format!("╭──╮\n│ exportedPrivateKey │ {sui} │\n│ key │ │ suiAddress │ 0x{} │\n╰──╯", hex(address)),
        armored(&base64(&["3053020101300506032b657004220420", SEED, "a123032100", key]), "\n"),
        format!("profiles:\n  default:\n    private_key: \"ed25519-priv-0x{SEED}\"\n    public_key: ed25519-pub-0x{key}\n"),
        json!({"account_id": "a.near", "public_key": base58(&[key]), "secret_key": base58(&[SEED, SEED_KEY])}).to_string(),
        base58(&[SEED, key]),
        json!({"kty": "OKP", "crv": "Ed25519", "d": d, "x": x}).to_string(),
        json!({"data": {"data": cometbft, "metadata": {}}}).to_string(),
        base64(&[SEED, key]),
        format!("0x{SEED}{key}"),
        base64(&["08011240", SEED, key]),
        json!({"keys": [{"kty": "OKP", "crv": "Ed25519", "d": d, "x": x}]}).to_string(),
    ]
}

#[test]
fn each_spelling_gives_the_same_key_without_a_warning() {
    let der = ["302e020100300506032b657004220420", SEED];
    let plain = [
        format!("ed25519-priv-0x{SEED}\n"),
        armored(&base64(&der), "\\n"),
        armored(&base64(&der), " "),
        base64(&der),
        der.concat(),
    ];
    let files = files_with(SEED_KEY)
        .into_iter()
        .chain(plain)
        .map(String::into_bytes);
    for file in files.chain([bytes(&der)]) {
        let run = import(file, "").succeeds();
        assert_eq!(
            (run.json()["public_key"].as_str(), run.stderr.as_str()),
            (Some(SEED_KEY), "")
        );
    }
}

#[test]
fn a_stated_public_key_is_compared_in_each_spelling() {
    for file in files_with(&SEED_KEY.replace('d', "e")) {
        import(file, "").fails(3, "halves_disagree");
    }
}

#[test]
fn a_guess_is_reported_and_the_flags_settle_it() {
    let scalar = &SEED.replace("9d61", "1d61");
    let mut addresses =
        (0..=255).map(|byte| bs58::encode([[137].as_slice(), &[byte; 31]].concat()).into_string());
    let address = addresses
        .find(|it| Base64::decode_vec(it).is_ok_and(|it| it[0] == 0))
        .unwrap();
    for (file, key_type, other, flag) in [
        (
            base64(&[scalar]),
            "bls-min-sig",
            "Ed25519 seed",
            "--format sui",
        ),
        (format!("\"0x{scalar}\""), "bls", "address", "--type bls"),
        (
            base64(&["00", SEED_KEY]),
            "ed25519",
            "Sui public key",
            "--format sui",
        ),
        (address, "ed25519", "Solana address", "--format sui"),
    ] {
        let run = import(&file, "")
            .succeeds()
            .mentions(other)
            .mentions("--type");
        assert_eq!(
            (run.json()["key_type"].as_str(), warnings(&run)),
            (Some(key_type), vec!["guessed_key".into()])
        );
        let settled = import(&file, flag).succeeds();
        assert_eq!(
            (settled.json(), settled.stderr),
            (run.json(), String::new())
        );
    }
    for file in [
        base64(&[SEED]),
        SEED.into(),
        json!(bytes(&[SEED])).to_string(),
    ] {
        assert_ne!(import(&file, "").mentions("--type ed25519").code, Some(0));
        let run = import(&file, "--type ed25519").succeeds();
        assert_eq!(
            (run.json()["public_key"].as_str(), run.stderr.as_str()),
            (Some(SEED_KEY), "")
        );
    }
    let both = format!("{}\ned25519-priv-0x{SEED}", files_with(SEED_KEY)[1]);
    import(&both, "")
        .fails(3, "ambiguous_format")
        .mentions("sui or aptos");
    import(&both, "--format aptos").succeeds();
}

#[test]
fn what_is_no_usable_secret_is_named() {
    for (file, code, what) in [
        (
            bs58::encode(bytes(&[SEED_KEY])).into_string().into_bytes(),
            "unknown_format",
            "Solana address",
        ),
        (public(5).into(), "malformed", "BLS public key"),
        (
            format!("0x{}", &SEED[..40]).into(),
            "malformed",
            "an address",
        ),
        (
            b"ssh-ed25519 AAAA ada".into(),
            "unknown_format",
            "SSH public key",
        ),
        (
            format!("secp256k1-priv-0x{SEED}").into(),
            "unsupported_key",
            "secp256k1",
        ),
        (
            format!("PRIVATE_KEY=0x{SEED}").into(),
            "unsupported_key",
            "field for a secret",
        ),
        (
            json!({"pubKey": "", "privateShard": SEED})
                .to_string()
                .into(),
            "unsupported_key",
            "Horcrux",
        ),
        (bytes(&[SEED]), "unsupported_key", "raw key"),
    ] {
        assert!(
            !import(file, "")
                .fails(3, code)
                .mentions(what)
                .stderr
                .contains(&SEED[..16])
        );
    }
}

#[test]
fn an_openssh_key_opens_under_every_cipher_or_its_cipher_is_named() {
    if !has_program("ssh-keygen") {
        return;
    }
    let s = sandbox();
    s.write("pw", "long pass");
    let ciphers = [
        "3des-cbc",
        "aes128-cbc",
        "aes192-ctr",
        "aes256-gcm@openssh.com",
        "chacha20-poly1305@openssh.com",
    ];
    for (n, cipher) in ciphers.iter().enumerate() {
        shell(
            &s,
            &format!("ssh-keygen -q -t ed25519 -a 1 -N 'long pass' -Z {cipher} -f k{n}"),
        )
        .succeeds();
        let line = String::from_utf8(s.read(&format!("k{n}.pub"))).unwrap();
        let blob = Base64::decode_vec(line.split(' ').nth(1).unwrap()).unwrap();
        let key = s.ok(&format!("key import k{n} k{n} --keystore-password-file pw"));
        assert_eq!(key["public_key"], hex(&blob[19..]), "{cipher}");
    }
    let body = Base64::encode_string(b"openssh-key-v1\0\0\0\0\x07arcfour");
    let file = armored(&body, "\n").replace("PRIVATE", "OPENSSH PRIVATE");
    import(file, "")
        .fails(3, "unsupported_key")
        .mentions("arcfour");
}

#[test]
fn no_warning_or_error_depends_on_the_value_of_a_secret() {
    // As a Sui key, the first is a point of prime order, and the third is also valid base58.
    let secrets = [
        SEED_KEY.into(),
        SEED.into(),
        "11".repeat(32),
        "00".repeat(24) + &"ff".repeat(8),
    ];
    let is_base58 = |flag, secret| bs58::decode(base64(&[flag, secret])).into_vec().is_ok();
    assert!(is_base58("01", &secrets[2]) && !is_base58("01", &secrets[0]));
    let forms: [fn(&str) -> String; 4] = [
        |secret| base64(&["00", secret]),
        |secret| base64(&["01", secret]),
        |secret| format!("00{}", &secret[2..]),
        |secret| {
            let field = |name| format!("{name}_private_key: \"0x{secret}\"\n");
            ["account", "network", "node"].map(field).concat()
        },
    ];
    for form in forms {
        let logs = secrets.each_ref().map(|it| import(form(it), "").stderr);
        assert!(
            logs.iter().all(|it| !it.is_empty() && *it == logs[0]),
            "{logs:#?}"
        );
        assert!(!logs[0].contains("mnemonic"), "{logs:#?}");
    }
}

#[test]
fn an_older_aptos_profile_is_read_only_if_its_public_key_shows_its_type() {
    let profile = |key: &str| {
        format!("profiles:\n  a:\n    private_key: \"0x{SEED}\"\n    public_key: \"0x{key}\"\n")
    };
    assert_eq!(
        import(profile(SEED_KEY), "").succeeds().json()["public_key"],
        SEED_KEY
    );
    import(profile(&public(1)), "").fails(3, "unsupported_key");
    let both = format!(
        "{}  b:\n    private_key: ed25519-priv-0x{}",
        profile(SEED_KEY),
        secret(1)
    );
    let keys = named(&import(both, "").succeeds());
    assert_eq!(
        (keys.len(), &keys[0]),
        (2, &("k-0".into(), SEED_KEY.into()))
    );
}
