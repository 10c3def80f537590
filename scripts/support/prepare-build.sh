# shellcheck shell=sh disable=SC2154
# Read by the scripts that run the package manager, once they have set $checkout.

# A module that is optimized as a whole doesn't record what changed in it, so the compiler would
# keep stale objects in the modules that import it. Without its notes, it rebuilds those whole.
rm -f "$checkout"/.build/debug/*.build/*.priors

# Package.swift looks for folders. The package manager remembers its answer for as long as the
# environment is the same, so the folders are made part of that.
STILLS_FOLDERS=$(cd "$checkout" && ls Sources/Frameworks Tests | cksum)
export STILLS_FOLDERS
