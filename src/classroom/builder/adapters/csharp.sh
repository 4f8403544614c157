#!/bin/sh
# Usage: csharp.sh COMPILER PROGRAM SOURCE...
# The compiler is mcs or dotnet. Of dotnet we call csc alone, since its build would want a network.
set -eu
compiler=$1
program=$2
shift 2

[ "${compiler##*/}" != mcs ] || exec "$compiler" -warn:0 -langversion:latest -out:"$program" "$@"

newest() { printf '%s\n' "$@" | sort -V | tail -n 1; }
root=$(dirname "$(readlink -f "$compiler")")
references=$(newest "$root"/packs/Microsoft.NETCore.App.Ref/*/ref/net*)
for library in "$references"/*.dll; do set -- "$@" -r:"$library"; done

# A new project has these without saying so.
printf 'global using %s;\n' System System.Collections.Generic System.IO System.Linq \
  System.Threading System.Threading.Tasks >usings.cs
printf '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "%s.0"}}}' \
  "${references##*/net}" >"${program%.exe}.runtimeconfig.json"
exec "$compiler" "$(newest "$root"/sdk/*/Roslyn/bincore/csc.dll)" -nologo -warn:0 -out:"$program" \
  usings.cs "$@"
