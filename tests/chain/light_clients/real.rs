//! The light clients on data from the chains themselves. The expected values came with the data.

use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::support::{Sandbox, vectors};

/// A directory in which the data of one chain lies under `data`.
fn with_data(chain: &str) -> Option<Sandbox> {
    let (folder, sandbox) = (vectors(&format!("light-client/{chain}"))?, Sandbox::new());
    symlink(folder, sandbox.path("data")).unwrap();
    Some(sandbox)
}

/// `@` in `line` stands for the folder.
#[track_caller]
fn assert_verdict(sandbox: &Sandbox, folder: &str, line: &str, expected: Value) {
    let verdict = sandbox.ok(&format!(
        "chain verify {}",
        line.replace('@', &format!("data/{folder}/"))
    ));
    for (pointer, value) in expected.as_object().unwrap() {
        assert_eq!(
            verdict.pointer(&format!("/{pointer}")),
            Some(value),
            "{line}: {pointer}"
        );
    }
}

#[test]
fn ethereum_is_followed_in_capella_deneb_and_electra() {
    let Some(sandbox) = with_data("ethereum") else {
        return;
    };
    let check = |folder, files: &str, root: &str, expected| {
        let line = format!("{files} --network mainnet --trusted-root 0x{root}");
        assert_verdict(&sandbox, folder, &line, expected);
    };
    let root = "5afc212a7924789b2bc86acad3ab3a6ffb1f6e97253ea50bee7f4f51422c9275";
    check(
        "capella",
        "@updates.json --trust @bootstrap.json",
        root,
        json!({"slot": 7_104_096, "count": 6}),
    );
    check(
        "capella",
        "@optimistic.json @finality.json @updates.json --trust @bootstrap.json",
        root,
        json!({
            "slot": 7_109_344, "period": 867, "execution_block_number": 17_923_026, "optimistic/slot": 7_109_431,
            "block_root": "a9bb1965a6288f64374a9425f5ecb90dd81239cc2ae1a8ec8b673c13c9d2586a",
            "optimistic/block_root": "7abd2f8f43f4a8676c98442834b3d242b107c7353043989b70fcb1595cb53c6e",
        }),
    );
    let root = "f783c545d2dd90cee6c4cb92a9324323ef397f6ec85e1a3d61c48cf6cfc979e2";
    for files in [
        "@updates.json @finality.json --trust @bootstrap.json",
        "@update.ssz @finality.ssz --trust @bootstrap.ssz",
        "@",
    ] {
        check(
            "deneb",
            files,
            root,
            json!({
                "slot": 9_567_456, "block_root": root, "execution_block_number": 20_360_596,
                "optimistic/block_root": "03bb1cf95c7408027fabf339902c7e7a2f16d2c1ed086525e65210c3f2e80c40",
            }),
        );
    }
    let files = "@updates.ssz --trust @bootstrap.ssz";
    check(
        "deneb-ssz",
        files,
        "71cef10fe5c40fb5abd3294e11a7b71992ace260dbb61948fe08f9a65f76d84e",
        json!({
            "slot": 11_313_152, "period": 1381, "execution_block_number": 22_097_052,
            "block_root": "3898c1e3c961f8086e33252b0fc6ba4da77e1d1590b37fb05702494c0fc99c35",
        }),
    );
    check(
        "electra-ssz",
        files,
        "318d7c4a0013bc0527d1897557330bf25fc2edb0fa48d385d89d9efb4824b704",
        json!({
            "slot": 11_698_400, "period": 1428, "execution_block_number": 22_479_687,
            "block_root": "540672e782d7cd453d3d94260da94cddf94611fa1d0e6d9241ddba4afb03da5a",
        }),
    );
    let line =
        format!("chain verify data/deneb/update.ssz --network mainnet --trusted-root {root}");
    let run = sandbox.run(&format!("{line} --trust data/error-reply.ssz"));
    run.fails(3, "malformed")
        .mentions("LC bootstrap unavailable");
}

#[test]
fn sui_is_followed_on_three_networks() {
    let Some(sandbox) = with_data("sui") else {
        return;
    };
    let (of_189, of_748) = (
        "7m3J8yFmJvPyPNEZjvYPsFcg6oLv6VGjvf2hA3QS9awD",
        "CScoromczcXsA57V9Q1ymrHxiaaWND2zhxrCD4QT1963",
    );
    for (folder, line, epoch, digest, [signers, members, weight]) in [
        (
            "mainnet-189",
            "@15918264.bcs @16005062.chk --trusted-root 5rGR9ZJ3D1tL7o2JckePw2r3FuEb42f6PJnJ3NXm3eAq",
            189,
            of_189,
            [61, 105, 6684],
        ),
        (
            "mainnet-189",
            "@16005062.chk --trust @committee-189.json",
            189,
            of_189,
            [61, 105, 6684],
        ),
        (
            "mainnet-748",
            "@139789526.json --trust @committee-748.json",
            748,
            of_748,
            [74, 113, 6720],
        ),
        (
            "mainnet-748",
            "@139789526.bcs --trust @committee-748.json",
            748,
            of_748,
            [74, 113, 6720],
        ),
        (
            "testnet-59",
            "@ --trusted-root 3cPHp2JErGj43aL9DqRd3r2zaYPGTGDPFZA8q7SvSq6w",
            59,
            "GcJRcZsNsLP72eequEhftZsZZ7hAPupWUKWAU6AYxhbe",
            [54, 99, 6667],
        ),
        (
            "testnet-257",
            "@ --trusted-root GYPMiUPLw4GowWokeCoLsVUbhF69JTJxCWoHQXCn3inR",
            260,
            "vKcXggtXB8sb77YuZhLaWF8FAfiWJwM335ZkX6sZHsk",
            [64, 99, 6966],
        ),
        (
            "testnet-434",
            "@ --trusted-root F84ksKQr446r1EGVbeVuxEpm4ps6JAyFwM7vCxQ3QKWc",
            436,
            "Cavvo1DGGL1nFcpmEYh8qMsMtbLC47NjcpMTtpnzBZRV",
            [66, 105, 6738],
        ),
        (
            "local",
            "@1137.bcs --trust @committee.bcs",
            0,
            "8qkwUqdozk6whP2X7oxcy1SfwJouBLXwDQxkyHkNR1N3",
            [3, 4, 7500],
        ),
    ] {
        assert_verdict(
            &sandbox,
            folder,
            line,
            json!({
                "epoch": epoch, "digest": digest, "signers_count": signers, "members_count": members,
                "weight": weight.to_string(),
            }),
        );
    }
}
