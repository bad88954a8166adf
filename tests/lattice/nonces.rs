//! A nonce never answers twice, and does not wait for ever.

use std::fs;

use serde_json::json;

use crate::support::Run;
use crate::team::{Team, file, test_on_pairs};

test_on_pairs! {
    [elms, elms_compact, plms_compact]
    [
        a_changed_input_stops_the_member_that_acted_on_it,
        a_nonce_of_any_stage_that_is_put_back_after_its_response_is_refused,
        an_older_nonce_file_can_only_repeat_itself,
        two_processes_shown_different_commitments_cannot_both_go_on,
        two_processes_at_once_make_one_nonce,
        a_lost_nonce_is_not_replaced,
        a_nonce_expires_and_any_step_of_its_key_erases_it,
        a_nonce_from_before_the_loss_of_the_journal_is_refused,
        a_shortened_life_stays_short,
    ]
}

fn a_changed_input_stops_the_member_that_acted_on_it(team: Team) {
    team.begin();
    team.waits("run", 0);
    team.copy(&file("rehearsal/run", 3, 1), &file("run", 3, 1));
    let refuses = |name: String| {
        let before = team.read(&name);
        team.edit(&name, |content| content[0] ^= 1);
        team.step("run", 0)
            .fails(5, "round_file_changed")
            .mentions(&name);
        assert!(!team.has(&file("run", 4, 0)));
        team.write(&name, before);
    };
    refuses(file("run", 1, 1));
    refuses(file("run", 2, 1));
    refuses(file("run", 3, 0));

    team.waits("run", 0);
    team.remove(&file("run", 4, 0));
    refuses(file("run", 3, 1));
    team.finish("run");
}

fn a_nonce_of_any_stage_that_is_put_back_after_its_response_is_refused(team: Team) {
    team.begin();
    let folder = team.nonce_folder(0);
    team.copy("store/journal.db", "old-journal.db");
    team.copy(&folder, "committed");
    team.remove(&file("run", 2, 1));
    assert_eq!(team.waits("run", 0)["round"], 2);
    team.copy(&folder, "revealed");
    team.waits("run", 1);
    team.remove(&file("run", 3, 1));
    assert_eq!(team.waits("run", 0)["round"], 3);
    team.copy(&folder, "rated");
    team.finish("run");
    assert_eq!((team.nonces(0), team.nonces(1)), (0, 0));

    team.remove("run/certificate.json");
    team.remove(&file("run", 4, 0));
    team.edit(&file("run", 3, 1), |bitmap| bitmap.fill(0xff));
    let refuses_each = || {
        for stage in ["committed", "revealed", "rated"] {
            team.copy(stage, &folder);
            team.step("run", 0).fails(5, "nonce_spent");
            assert!(team.nonces(0) == 0 && !team.has(&file("run", 4, 0)));
        }
    };
    // The filed record alone is enough, and so is the journal alone.
    team.copy("store/journal.db", "new-journal.db");
    team.copy("old-journal.db", "store/journal.db");
    refuses_each();
    team.copy("new-journal.db", "store/journal.db");
    fs::remove_dir_all(team.path("store/ceremonies")).unwrap();
    refuses_each();
    team.step("run", 0).fails(5, "nonce_spent");
}

fn an_older_nonce_file_can_only_repeat_itself(team: Team) {
    team.waits("run", 0);
    team.copy(&team.nonce_folder(0), "committed");
    // A second store of member 1 makes another commitment for the same attempt.
    team.copy("store", "twin");
    team.copy("run", "fork");
    team.run(&(team.step_line("fork", 1) + " --home twin"))
        .fails(6, "awaiting_signers");
    team.waits("run", 1);
    team.waits("run", 0);

    team.copy("committed", &team.nonce_folder(0));
    team.step("fork", 0)
        .fails(5, "round_file_changed")
        .mentions(&file("fork", 1, 1));
    assert!(!team.has(&file("fork", 2, 0)) && !team.has(&file("fork", 3, 0)));

    let bitmap = team.read(&file("run", 3, 0));
    team.remove(&file("run", 3, 0));
    team.finish("run");
    assert_eq!(team.read(&file("run", 3, 0)), bitmap);
}

fn two_processes_shown_different_commitments_cannot_both_go_on(team: Team) {
    team.begin();
    team.copy("run", "fork");
    team.edit(&file("fork", 1, 1), |commitment| commitment[0] ^= 1);
    team.remove(&file("fork", 2, 1));
    let children =
        ["run", "fork"].map(|dir| team.command(&team.step_line(dir, 0)).spawn().unwrap());
    let mut codes = children.map(|child| child.wait_with_output().unwrap().status.code());
    codes.sort();
    assert_eq!(codes, [Some(5), Some(6)]);
    assert_ne!(team.has(&file("run", 2, 0)), team.has(&file("fork", 2, 0)));
}

fn two_processes_at_once_make_one_nonce(team: Team) {
    team.copy("run", "fork");
    let children =
        ["run", "fork"].map(|dir| team.command(&team.step_line(dir, 0)).spawn().unwrap());
    for child in children {
        Run::new("step".into(), child.wait_with_output().unwrap()).fails(6, "awaiting_signers");
    }
    assert_eq!(
        team.read(&file("run", 1, 0)),
        team.read(&file("fork", 1, 0))
    );
}

fn a_lost_nonce_is_not_replaced(team: Team) {
    team.waits("run", 0);
    fs::remove_dir_all(team.path("store/nonces")).unwrap();
    team.remove(&file("run", 1, 0));
    team.step("run", 0).fails(5, "nonce_lost");
    assert!(!team.has(&file("run", 1, 0)));
}

fn a_nonce_expires_and_any_step_of_its_key_erases_it(team: Team) {
    let with_ttl =
        |dir, hours| team.run(&format!("{} --nonce-ttl={hours}", team.step_line(dir, 0)));
    for hours in ["-1", "nan", "1e300", "soon"] {
        with_ttl("run", hours).fails(2, "usage");
    }
    with_ttl("run", "0").fails(6, "awaiting_signers");
    team.copy(&team.nonce_folder(0), "expired");
    team.init("other");
    with_ttl("other", "0.5").fails(6, "awaiting_signers");
    assert_eq!(team.nonces(0), 1);

    team.waits("run", 1);
    let status = with_ttl("run", "100").fails(5, "nonce_expired").json();
    assert_eq!(
        (&status["state"], &status["wrote"]),
        (&json!("failed"), &json!([]))
    );
    team.waits("other", 0);
    with_ttl("other", "0").fails(5, "nonce_expired");
    team.copy("expired", &team.nonce_folder(0));
    team.step("run", 0).fails(5, "nonce_expired");
    assert!(team.nonces(0) == 0 && !team.has(&file("run", 2, 0)));
}

fn a_nonce_from_before_the_loss_of_the_journal_is_refused(team: Team) {
    team.waits("run", 0);
    team.copy(&team.nonce_folder(0), "committed");
    let owner = team.path(&team.nonce_folder(0));
    let owner = owner.file_name().unwrap().to_str().unwrap();
    team.remove("store/journal.db");
    team.ok(&format!("key set-slot {owner} 0 --new-journal"));
    fs::create_dir_all(team.path("store/nonces")).unwrap();
    team.copy("committed", &team.nonce_folder(0));
    team.step("run", 0).fails(5, "nonce_spent");
    assert_eq!(team.nonces(0), 0);
}

fn a_shortened_life_stays_short(team: Team) {
    team.waits("run", 0);
    let shortened = team.run(&(team.step_line("run", 0) + " --nonce-ttl 0.0004"));
    assert!(matches!(shortened.code, Some(5 | 6)));
    std::thread::sleep(std::time::Duration::from_millis(1500));
    team.step("run", 0).fails(5, "nonce_expired");
}
