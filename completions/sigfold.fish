# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_sigfold_global_optspecs
    string join \n o/output= force home= passphrase-file= age-identity= pin= assume-checked no-cache allow-insecure y/yes threads= log-format= q/quiet h/help V/version
end

function __fish_sigfold_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_sigfold_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_sigfold_using_subcommand
    set -l cmd (__fish_sigfold_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c sigfold -n "__fish_sigfold_needs_command" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_needs_command" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_needs_command" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_needs_command" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_needs_command" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_needs_command" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_needs_command" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_needs_command" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_needs_command" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_needs_command" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_needs_command" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_needs_command" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_needs_command" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_needs_command" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_needs_command" -s V -l version -d 'Print version'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "keygen" -d 'Make a key, store it encrypted, and print its public half'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "key" -d 'List, show, import, export and delete stored keys'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "store" -d 'Look after the store'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "committee" -d 'Fix who signs, and with what weight'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "randomize" -d 'Give an smskr committee its randomized keys for another epoch'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "sign" -d 'Sign a message, alone or as a member of a committee'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "combine" -d 'Fold every valid partial into one certificate, and name the rest'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "merge" -d 'Join certificates of disjoint signers on one message'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "aggregate" -d 'Make one signature from many BLS multi-signature certificates on different messages'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "half-aggregate" -d 'Halve the size of many Ed25519 signatures, with no key'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "verify" -d 'Check a signature, a certificate or an aggregate, and print a verdict'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "inspect" -d 'Say what a document is, without vouching for it'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "chain" -d 'Sign Ethereum deposits and exits, and check data from real chains'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "lattice" -d 'Sign with a lattice committee, in four rounds over a directory'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "dkg" -d 'Make or reshare a threshold key by passing a directory around'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "schema" -d 'Print the JSON Schema of a kind of document or line'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "man" -d 'Write a man page for every command'
complete -c sigfold -n "__fish_sigfold_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l type -d 'The kind of key' -r -f -a "bls\t'BLS12-381 with keys of 48 bytes and signatures of 96, as Ethereum uses'
bls-min-sig\t'BLS12-381 with keys of 96 bytes and signatures of 48'
ed25519\t'Ed25519'
lattice\t'Post-quantum, for plms and elms committees'
identity\t'Takes part in a DKG and holds its shares'"
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l count -d 'Make this many, named NAME-0, NAME-1 and so on, and print JSON Lines' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l profile -d 'The parameters of a lattice key [default: standard]' -r -f -a "standard\t'The only one meant for use'
paper-1\t'The paper\'s Set I; insecure'
paper-2\t'The paper\'s Set II; insecure'
paper-3\t'The paper\'s Set III; insecure'
paper-4\t'The paper\'s Set IV; insecure'"
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand keygen" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -f -a "list" -d 'Print the public half of every key, as JSON Lines'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -f -a "show" -d 'Print the public half of one key'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -f -a "import" -d 'Store keys that were made elsewhere, and print their public halves'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -f -a "export" -d 'Write a key, or an identity\'s shares, for another tool'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -f -a "recover" -d 'Rebuild a threshold key from exported shares, check it and store it'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -f -a "split" -d 'Deal an existing BLS key to identities, and print their committee'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -f -a "delete" -d 'Delete a key, or some of an identity\'s shares'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -f -a "set-slot" -d 'Refuse every slot up to this one, as a key must be told after a restore'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and not __fish_seen_subcommand_from list show import export recover split delete set-slot help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -l committee -d 'Print this committee, in which the identity holds a share, from the store\'s copy' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l format -d 'The file\'s format [default: detected]' -r -f -a "eip2335\t'An Ethereum validator\'s encrypted keystore'
mnemonic\t'BIP-39 words, from which Ethereum validator keys derive; import only'
cometbft\t'priv_validator_key.json'
solana\t'A keypair as a JSON array, or in base58'
sui\t'sui.keystore, a suiprivkey string or a validator\'s key file'
pem\t'PKCS#8, as OpenSSL writes it'
openssh\t'A private key of ssh-keygen'
hex\t'32 bytes in hex, one key a line'"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l type -d 'The kind of key [default: what the file says, or bls for hex]' -r -f -a "bls\t'BLS12-381 with keys of 48 bytes and signatures of 96, as Ethereum uses'
bls-min-sig\t'BLS12-381 with keys of 96 bytes and signatures of 48'
ed25519\t'Ed25519'
lattice\t'Post-quantum, for plms and elms committees'
identity\t'Takes part in a DKG and holds its shares'"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l keystore-password-file -d 'The key file\'s password, or a directory with a password file for each keystore [default: files beside the keystores, then a prompt]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l index -d 'The first validator to derive from a mnemonic [default: 0]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l count -d 'Derive this many from a mnemonic, named NAME-0, NAME-1 and so on' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l mnemonic-passphrase-file -d 'Read the mnemonic\'s BIP-39 passphrase from this file [default: none]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l shares -d 'Record the keys as shares of threshold keys, though their files do not show it'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l whole-keys -d 'Take the keys as whole ones, though their files are laid out as shares'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from import" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l format -d 'The format to write' -r -f -a "eip2335\t'An Ethereum validator\'s encrypted keystore'
mnemonic\t'BIP-39 words, from which Ethereum validator keys derive; import only'
cometbft\t'priv_validator_key.json'
solana\t'A keypair as a JSON array, or in base58'
sui\t'sui.keystore, a suiprivkey string or a validator\'s key file'
pem\t'PKCS#8, as OpenSSL writes it'
openssh\t'A private key of ssh-keygen'
hex\t'32 bytes in hex, one key a line'"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l committee -d 'Export the share in this committee: a file or a directory of them; repeat it for more' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l out-dir -d 'Write a file for each key here; eip2335 writes keystore-<i>.json with its password in keystore-<i>.txt' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l keystore-password-file -d 'Read the keystore\'s password from this file [default: a prompt; with --out-dir, random]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l unencrypted -d 'Allow a format that holds the secret in the clear, which is every one but eip2335'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l committee -d 'The threshold committee whose key it is' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l keystore-password-file -d 'The keystores\' password, or a directory with a password file for each [default: files beside the keystores, then a prompt]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from recover" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l scheme -d 'How the holders sign; adaptive shares cannot be exported to a validator client' -r -f -a "adaptive\t'Threshold BLS that is secure against adaptive corruption'
threshold\t'Threshold BLS whose shares are ordinary keys'
threshold-zk\t'threshold, with a proof in each partial in place of a pairing check'"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l threshold -d 'How many holders a signature needs' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l out-dir -d 'Where to write the committee, and an encrypted file for each holder' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l not-a-share -d 'Vouch that a key which was recorded as a share on import is whole'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from split" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -l committee -d 'Delete only the share in this committee: a file, a directory of them, or an id' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from delete" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -l new-journal -d 'If the journal is gone or damaged, start another; every other key then waits for this too'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from set-slot" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "list" -d 'Print the public half of every key, as JSON Lines'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "show" -d 'Print the public half of one key'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "import" -d 'Store keys that were made elsewhere, and print their public halves'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "export" -d 'Write a key, or an identity\'s shares, for another tool'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "recover" -d 'Rebuild a threshold key from exported shares, check it and store it'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "split" -d 'Deal an existing BLS key to identities, and print their committee'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "delete" -d 'Delete a key, or some of an identity\'s shares'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "set-slot" -d 'Refuse every slot up to this one, as a key must be told after a restore'
complete -c sigfold -n "__fish_sigfold_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -f -a "check" -d 'Open every key and share, compare it with its public half, and read the slot journal'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -f -a "passwd" -d 'Change the lock, and encrypt every key again under a new identity'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -f -a "backup" -d 'Write every key and share, and the slot journal, to one age file'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -f -a "restore" -d 'Add a backup\'s keys to the store, which is made if there is none'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -f -a "recipient" -d 'Choose the age recipients that can open every key without the lock'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and not __fish_seen_subcommand_from check passwd backup restore recipient help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -l repair -d 'Write missing or wrong public halves again, from their secrets'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l new-passphrase-file -d 'Read the new passphrase from this file, in place of asking for it' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l new-age-identity -d 'Lock the store with this age identity file' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from passwd" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -l recipient -d 'Encrypt it to this age recipient in place of the store\'s lock; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from backup" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l backup-passphrase-file -d 'The backup\'s passphrase, if it is not the store\'s' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l backup-age-identity -d 'The age identity that opens the backup, if it is not the store\'s' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from restore" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -f -a "add" -d 'Let a recovery key open every key and share, present and future'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -f -a "remove" -d 'Shut a recovery key out, and encrypt every key again'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -f -a "list" -d 'Print the recovery recipients'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from recipient" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from help" -f -a "check" -d 'Open every key and share, compare it with its public half, and read the slot journal'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from help" -f -a "passwd" -d 'Change the lock, and encrypt every key again under a new identity'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from help" -f -a "backup" -d 'Write every key and share, and the slot journal, to one age file'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from help" -f -a "restore" -d 'Add a backup\'s keys to the store, which is made if there is none'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from help" -f -a "recipient" -d 'Choose the age recipients that can open every key without the lock'
complete -c sigfold -n "__fish_sigfold_using_subcommand store; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -f -a "create" -d 'Make a committee from its members\' public keys'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -f -a "import" -d 'Check a charon cluster lock, and write a threshold committee for each of its validators'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -f -a "verify" -d 'Check every key, proof and derived value, whatever the cache says, and print the id'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -f -a "aggregate-key" -d 'Print the one key under which an elms committee\'s certificates verify'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and not __fish_seen_subcommand_from create import verify aggregate-key help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l scheme -d 'How it signs [default: pop for BLS keys, ed25519 for Ed25519, elms for lattice keys]' -r -f -a "pop\t'A sum of BLS signatures under keys with proofs of possession'
pop-zk\t'pop, with a proof in each partial in place of a pairing check'
smskr\t'A sum under keys that are randomized for each epoch'
rsmsp\t'A weighted sum that needs no proofs of possession'
rsmsp-zk\t'rsmsp, with a proof in each partial in place of a pairing check'
ed25519\t'A half-aggregate of Ed25519 signatures'
elms\t'Lattice multi-signatures with one aggregate key'
plms\t'Lattice multi-signatures checked against every member\'s key'
adaptive\t'Threshold BLS that is secure against adaptive corruption'
threshold\t'Threshold BLS whose shares are ordinary keys'
threshold-zk\t'threshold, with a proof in each partial in place of a pairing check'"
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l epoch -d 'Signatures count in this epoch alone' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l context -d 'What the signatures are for, such as a chain\'s name; slots are counted within it' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l weights -d 'A CSV of weight and public_key or name, which covers every member' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l quorum -d 'The least weight that suffices, or "all"' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l quorum-above -d 'Require strictly more than this fraction of the weight [default: 2/3]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l out-dir -d 'Where the committees go, as 0000.json, 0001.json and so on' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l allow-unchecked-hash -d 'Accept a charon lock of a version whose hash sigfold cannot recompute; nothing then vouches for its definition'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from import" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from verify" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from aggregate-key" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from help" -f -a "create" -d 'Make a committee from its members\' public keys'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from help" -f -a "import" -d 'Check a charon cluster lock, and write a threshold committee for each of its validators'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from help" -f -a "verify" -d 'Check every key, proof and derived value, whatever the cache says, and print the id'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from help" -f -a "aggregate-key" -d 'Print the one key under which an elms committee\'s certificates verify'
complete -c sigfold -n "__fish_sigfold_using_subcommand committee; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l committee -d 'The committee, in any epoch' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l epoch -d 'The new epoch' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand randomize" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l key -d 'The stored key that signs' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l committee -d 'Make a partial for this committee' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l message -d 'The message, as text' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l message-hex -d 'The message, in hex' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l message-file -d 'The message, as the exact bytes of a file' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l slot -d 'Refuse to sign if the key has signed another message in this slot' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l suite -d 'The suite of a plain signature [default: by the key\'s type]' -r -f -a "bls-pop\t'The IETF proof-of-possession suite with keys in G1, as Ethereum uses'
bls-basic\t'The IETF basic suite with keys in G1'
bls-min-sig-pop\t'The IETF proof-of-possession suite with keys in G2'
bls-min-sig-basic\t'The IETF basic suite with keys in G2'
ed25519\t'RFC 8032'"
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l batch -d 'Sign JSON Lines of message_hex, and optionally slot and committee, answering each at once' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l adopt -d 'Turn that key\'s plain signature, in hex or a file, into a partial' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l signer -d 'The member whose signature is adopted' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l request -d 'Sign the deposits or exits in this request; --committee may then be a directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l request-id -d 'Approve the request with this id, in place of a yes on the terminal' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l all -d 'Sign with every member that is in the store, and print JSON Lines'
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l print-payload -d 'Print the bytes that a key held elsewhere must sign'
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand sign" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l committee -d 'The committee' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l message -d 'The message, as text' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l message-hex -d 'The message, in hex' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l message-file -d 'The message, as the exact bytes of a file' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l request -d 'Make the deposit data or exits of this request; --committee may then be a directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l out-dir -d 'Write each exit that has enough partials to a file of its own in this directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l allow-below-quorum -d 'Make a certificate even if it is short of the quorum, to be merged later'
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand combine" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l committee -d 'The committee, of scheme pop, pop-zk or smskr' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l message -d 'The message, as text' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l message-hex -d 'The message, in hex' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l message-file -d 'The message, as the exact bytes of a file' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l allow-below-quorum -d 'Make a certificate even if it is still short of the quorum'
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand merge" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -l statements -d 'JSON Lines of committee (a path), message_hex and certificate (a path)' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand aggregate" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l coefficient-bits -d 'The width of each signature\'s coefficient [default: 128]' -r -f -a "128\t''
256\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l repetitions -d 'How many repetitions a tight proof has: more are longer and quicker to make [default: 32]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l tight -d 'Use the slower and slightly longer form whose security proof is tight'
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l skip-invalid -d 'Leave out the lines whose signatures are not valid, and list them'
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l no-check -d 'Do not verify the signatures first; one that is not valid then spoils the result'
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand half-aggregate" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l public-key -d 'The signer\'s key, in hex or a file; or an elms committee\'s aggregate key' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l key -d 'The signer\'s key in the store, which stays locked' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l committee -d 'The committee whose certificate it must be' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l proven-keys -d 'A list of BLS keys that all signed, and whose proofs of possession you have checked' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l statements -d 'The lines that an aggregate or half-aggregate was made from' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l batch -d 'Check JSON Lines of public_key, message_hex and signature, or of committee, message_hex and certificate, and print a verdict for each' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l message -d 'The message, as text' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l message-hex -d 'The message, in hex' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l message-file -d 'The message, as the exact bytes of a file' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l suite -d 'The suite of a plain signature [default: by the key\'s type or length]' -r -f -a "bls-pop\t'The IETF proof-of-possession suite with keys in G1, as Ethereum uses'
bls-basic\t'The IETF basic suite with keys in G1'
bls-min-sig-pop\t'The IETF proof-of-possession suite with keys in G2'
bls-min-sig-basic\t'The IETF basic suite with keys in G2'
ed25519\t'RFC 8032'"
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l partial -d 'Accept one member\'s partial in place of a certificate'
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand verify" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand inspect" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -f -a "deposit" -d 'Sign Ethereum deposit data, or ask the holders of shared keys to'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -f -a "exit" -d 'Sign Ethereum voluntary exits, or ask the holders of shared keys to'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -f -a "verify" -d 'Check deposit data, exits, a charon lock, drand beacons or a CometBFT commit'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -f -a "votes" -d 'Check a CometBFT commit, and print its votes as lines for half-aggregate'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -f -a "compress" -d 'Check a CometBFT commit, and put one half-aggregate in place of its signatures'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and not __fish_seen_subcommand_from deposit exit verify votes compress help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l key -d 'A stored key that signs now, or the name before NAME-0, NAME-1…; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l committee -d 'Print a request for this threshold committee, or a directory of them; repeat it for more' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l network -d 'The Ethereum network; for any other, pass --network-file' -r -f -a "mainnet\t''
sepolia\t''
hoodi\t''
holesky\t''
gnosis\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l network-file -d 'Another network, as JSON with name, genesis_fork_version, exit_fork_version and genesis_validators_root' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l withdrawal-address -d 'Where the stake and its rewards are paid out; it can never be changed' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l amount-gwei -d 'Each validator\'s stake: 1 to 32 ETH, or to 2048 with --compounding' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l not-a-share -d 'Vouch that a key which was recorded as a share on import is whole'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l compounding -d 'Use credentials of type 2, under which rewards add to the stake'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l allow-unexportable -d 'Accept an adaptive committee, whose shares no validator client can use'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from deposit" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l key -d 'A stored key that signs now, or the name before NAME-0, NAME-1…; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l committee -d 'Print a request for this threshold committee, or a directory of them; repeat it for more' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l network -d 'The Ethereum network; for any other, pass --network-file' -r -f -a "mainnet\t''
sepolia\t''
hoodi\t''
holesky\t''
gnosis\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l network-file -d 'Another network, as JSON with name, genesis_fork_version, exit_fork_version and genesis_validators_root' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l epoch -d 'The first epoch in which the exit is valid' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l validator-index -d 'The one validator\'s index on the beacon chain' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l validators -d 'A CSV of public_key and validator_index, or ethdo\'s offline-preparation.json' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l out-dir -d 'Write each exit to a file of its own in this directory, or with --committee request.json' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l not-a-share -d 'Vouch that a key which was recorded as a share on import is whole'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from exit" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l trust -d 'A drand chain info, a page of CometBFT validators, or for exits a CSV of public_key and validator_index; repeat it for more' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l public-key -d 'The validator\'s key: hex, a public-key document or a threshold committee' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l network -d 'The Ethereum network; for any other, pass --network-file' -r -f -a "mainnet\t''
sepolia\t''
hoodi\t''
holesky\t''
gnosis\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l network-file -d 'Another network, as JSON with name, genesis_fork_version, exit_fork_version and genesis_validators_root' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l withdrawal-address -d 'The address to which every validator must withdraw' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l amount-gwei -d 'The amount that every deposit must have' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l chain-id -d 'The CometBFT chain that the commit must belong to' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l allow-unchecked-hash -d 'Accept a charon lock of a version whose hash sigfold cannot recompute; nothing then vouches for its definition'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from verify" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -l trust -d 'The validator set at that height; repeat it for each page, or name a directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from votes" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -l trust -d 'The validator set at that height; repeat it for each page, or name a directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from compress" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "deposit" -d 'Sign Ethereum deposit data, or ask the holders of shared keys to'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "exit" -d 'Sign Ethereum voluntary exits, or ask the holders of shared keys to'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "verify" -d 'Check deposit data, exits, a charon lock, drand beacons or a CometBFT commit'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "votes" -d 'Check a CometBFT commit, and print its votes as lines for half-aggregate'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "compress" -d 'Check a CometBFT commit, and put one half-aggregate in place of its signatures'
complete -c sigfold -n "__fish_sigfold_using_subcommand chain; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -f -a "init" -d 'Start a run in which a plms or elms committee signs one message'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -f -a "step" -d 'Do all that one member can do now: exit 6 while others are awaited, 0 with a certificate'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -f -a "status" -d 'Show how far a run has come, with no key'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and not __fish_seen_subcommand_from init step status help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l dir -d 'The directory that the members will share' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l committee -d 'The committee, all of whom must sign' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l message -d 'The message, as text' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l message-hex -d 'The message, in hex' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l message-file -d 'The message, as the exact bytes of a file' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from init" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l dir -d 'This member\'s copy of the run\'s directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l key -d 'The member\'s stored key' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l committee -d 'The committee, all of whom must sign' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l message -d 'The message, as text' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l message-hex -d 'The message, in hex' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l message-file -d 'The message, as the exact bytes of a file' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l timeout -d 'Give up waiting after this long, and exit 6' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l nonce-ttl -d 'How long the nonce may wait for the others; fractions count [default: 72]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l wait -d 'Keep trying until the others\' files have arrived'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from step" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -l dir -d 'The run\'s directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from help" -f -a "init" -d 'Start a run in which a plms or elms committee signs one message'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from help" -f -a "step" -d 'Do all that one member can do now: exit 6 while others are awaited, 0 with a certificate'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from help" -f -a "status" -d 'Show how far a run has come, with no key'
complete -c sigfold -n "__fish_sigfold_using_subcommand lattice; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -f -a "init" -d 'Start a ceremony, and print its parameters and id'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -f -a "step" -d 'Do all that one identity can do now; exit 6 while others are awaited'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -f -a "status" -d 'Show who has done what, and whom to chase'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -f -a "close" -d 'End a round without the absent, as the coordinator'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -f -a "audit" -d 'Check a finished directory, with no key'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and not __fish_seen_subcommand_from init step status close audit help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l dir -d 'The ceremony\'s directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l scheme -d 'How the holders sign; adaptive shares cannot be exported to a validator client' -r -f -a "adaptive\t'Threshold BLS that is secure against adaptive corruption'
threshold\t'Threshold BLS whose shares are ordinary keys'
threshold-zk\t'threshold, with a proof in each partial in place of a pairing check'"
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l threshold -d 'How many holders a signature needs' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l type -d 'The kind of key to make [default: bls]' -r -f -a "bls\t'BLS12-381 with keys of 48 bytes and signatures of 96, as Ethereum uses'
bls-min-sig\t'BLS12-381 with keys of 96 bytes and signatures of 48'"
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l count -d 'Make this many keys, whose committees go to DIR/committees' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l key -d 'The stored identity that may close rounds without the absent' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l reshare -d 'Keep the group key of this committee, or of each in this directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l dealer -d 'An old holder who deals; repeat it for more [default: all]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l keep-identities -d 'Let old identities receive new shares, though they can always rebuild their old ones'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from init" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l dir -d 'The ceremony\'s directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l key -d 'The stored identity that acts' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l ceremony -d 'The ceremony\'s id, as compared with the others; without it, a terminal is asked' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l timeout -d 'Give up waiting after this long, and exit 6' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l accept-result -d 'Finish short of the quorum, on a result hash that you compared with every member' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l wait -d 'Keep trying until the others\' files have arrived'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from step" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -l dir -d 'The ceremony\'s directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l dir -d 'The ceremony\'s directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l key -d 'The stored identity that acts' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l ceremony -d 'The ceremony\'s id, as compared with the others; without it, a terminal is asked' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l round -d 'The round, by name or by number' -r -f -a "deal\t'Round 1: the dealings'
report\t'Round 2: what each member saw, and its complaints'
answer\t'Round 3: the answers to complaints'
confirm\t'Round 4: the confirmations of the result'"
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from close" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l dir -d 'The ceremony\'s directory' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l ceremony -d 'Accept only the ceremony with this id' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from audit" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from help" -f -a "init" -d 'Start a ceremony, and print its parameters and id'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from help" -f -a "step" -d 'Do all that one identity can do now; exit 6 while others are awaited'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from help" -f -a "status" -d 'Show who has done what, and whom to chase'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from help" -f -a "close" -d 'End a round without the absent, as the coordinator'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from help" -f -a "audit" -d 'Check a finished directory, with no key'
complete -c sigfold -n "__fish_sigfold_using_subcommand dkg; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand schema" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand completions" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -l out-dir -d 'Where to write them' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -s o -l output -d 'Write the result to this file, atomically, in place of standard output' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -l home -d 'The store\'s directory [env: SIGFOLD_HOME]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -l passphrase-file -d 'Read the store\'s passphrase from this file [env: SIGFOLD_PASSPHRASE_FILE]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -l age-identity -d 'Unlock the store with this age identity file [env: SIGFOLD_AGE_IDENTITY]' -r -F
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -l pin -d 'Accept only the committee with this id; repeat it for more' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -l threads -d 'How many threads to use [default: all cores]' -r
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -l log-format -d 'The form of warnings and errors on standard error' -r -f -a "text\t''
json\t''"
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -l force -d 'Replace an output file that holds something else'
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -l assume-checked -d 'Skip the full check of a pinned committee that was checked elsewhere'
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -l no-cache -d 'Neither read nor write the cache of checked committees, which SIGFOLD_CACHE places'
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -l allow-insecure -d 'Allow the lattice profiles that are known to be weak'
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -s y -l yes -d 'Answer yes where a command asks for confirmation'
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -s q -l quiet -d 'Show errors only'
complete -c sigfold -n "__fish_sigfold_using_subcommand man" -s h -l help -d 'Print help'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "keygen" -d 'Make a key, store it encrypted, and print its public half'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "key" -d 'List, show, import, export and delete stored keys'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "store" -d 'Look after the store'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "committee" -d 'Fix who signs, and with what weight'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "randomize" -d 'Give an smskr committee its randomized keys for another epoch'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "sign" -d 'Sign a message, alone or as a member of a committee'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "combine" -d 'Fold every valid partial into one certificate, and name the rest'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "merge" -d 'Join certificates of disjoint signers on one message'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "aggregate" -d 'Make one signature from many BLS multi-signature certificates on different messages'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "half-aggregate" -d 'Halve the size of many Ed25519 signatures, with no key'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "verify" -d 'Check a signature, a certificate or an aggregate, and print a verdict'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "inspect" -d 'Say what a document is, without vouching for it'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "chain" -d 'Sign Ethereum deposits and exits, and check data from real chains'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "lattice" -d 'Sign with a lattice committee, in four rounds over a directory'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "dkg" -d 'Make or reshare a threshold key by passing a directory around'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "schema" -d 'Print the JSON Schema of a kind of document or line'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "man" -d 'Write a man page for every command'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and not __fish_seen_subcommand_from keygen key store committee randomize sign combine merge aggregate half-aggregate verify inspect chain lattice dkg schema completions man help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "list" -d 'Print the public half of every key, as JSON Lines'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "show" -d 'Print the public half of one key'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "import" -d 'Store keys that were made elsewhere, and print their public halves'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "export" -d 'Write a key, or an identity\'s shares, for another tool'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "recover" -d 'Rebuild a threshold key from exported shares, check it and store it'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "split" -d 'Deal an existing BLS key to identities, and print their committee'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "delete" -d 'Delete a key, or some of an identity\'s shares'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "set-slot" -d 'Refuse every slot up to this one, as a key must be told after a restore'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from store" -f -a "check" -d 'Open every key and share, compare it with its public half, and read the slot journal'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from store" -f -a "passwd" -d 'Change the lock, and encrypt every key again under a new identity'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from store" -f -a "backup" -d 'Write every key and share, and the slot journal, to one age file'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from store" -f -a "restore" -d 'Add a backup\'s keys to the store, which is made if there is none'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from store" -f -a "recipient" -d 'Choose the age recipients that can open every key without the lock'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from committee" -f -a "create" -d 'Make a committee from its members\' public keys'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from committee" -f -a "import" -d 'Check a charon cluster lock, and write a threshold committee for each of its validators'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from committee" -f -a "verify" -d 'Check every key, proof and derived value, whatever the cache says, and print the id'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from committee" -f -a "aggregate-key" -d 'Print the one key under which an elms committee\'s certificates verify'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from chain" -f -a "deposit" -d 'Sign Ethereum deposit data, or ask the holders of shared keys to'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from chain" -f -a "exit" -d 'Sign Ethereum voluntary exits, or ask the holders of shared keys to'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from chain" -f -a "verify" -d 'Check deposit data, exits, a charon lock, drand beacons or a CometBFT commit'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from chain" -f -a "votes" -d 'Check a CometBFT commit, and print its votes as lines for half-aggregate'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from chain" -f -a "compress" -d 'Check a CometBFT commit, and put one half-aggregate in place of its signatures'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from lattice" -f -a "init" -d 'Start a run in which a plms or elms committee signs one message'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from lattice" -f -a "step" -d 'Do all that one member can do now: exit 6 while others are awaited, 0 with a certificate'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from lattice" -f -a "status" -d 'Show how far a run has come, with no key'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from dkg" -f -a "init" -d 'Start a ceremony, and print its parameters and id'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from dkg" -f -a "step" -d 'Do all that one identity can do now; exit 6 while others are awaited'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from dkg" -f -a "status" -d 'Show who has done what, and whom to chase'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from dkg" -f -a "close" -d 'End a round without the absent, as the coordinator'
complete -c sigfold -n "__fish_sigfold_using_subcommand help; and __fish_seen_subcommand_from dkg" -f -a "audit" -d 'Check a finished directory, with no key'
