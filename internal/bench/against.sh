#!/usr/bin/env bash
# Races the working tree against a commit, both built into one program.
# usage: internal/bench/against.sh COMMIT [go test flags]
set -euo pipefail
cd "$(dirname "$0")/../.."
commit=${1:?usage: against.sh COMMIT [go test flags]}
shift

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R ./*.go go.mod go.sum internal "$copy"
mkdir "$copy/earlier"
git archive "$commit" | tar -x -C "$copy/earlier"

cd "$copy"
rm earlier/go.mod
cp -R internal/bench/ops earlier/ops
find earlier -name '*.go' -exec perl -pi -e 's|"example.com/nimk|$&/earlier|' {} +
perl -pi -e 's|internal/bench/ops|earlier/ops|' internal/bench/earlier_test.go
go test -run '^$' -bench AgainstEarlier "$@" ./internal/bench
