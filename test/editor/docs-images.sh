#!/bin/sh
# Retakes the pictures in docs/images. Run `npm run package` first.
set -eu
cd "$(dirname "$0")/../.."

node test/editor/screenshot.mjs docs/images/overview.png \
  --open .claude/skills/release-notes/SKILL.md:9:99 \
  --type ' Credit each author, link every pull request and the issue that it closed, and call out migrations that must run before the deployment. End with the steps to upgrade, and to roll back if the upgrade goes wrong.' \
  --wait-for 'lost its description' --command 'New Editor Group to the Right' --open apps/web/src/checkout.ts \
  --command 'Show Effective Instructions' --wait-for 'Keep answers short' \
  --command 'Focus Next Editor Group' --command 'Move Editor into Previous Group' \
  --command 'Focus on Problems View' --wait-for 'When this file is read' --command 'Focus Active Editor Group'

node test/editor/screenshot.mjs docs/images/setup.png --theme light \
  --open .claude/settings.json --click Instructions --click Skills --click Setup \
  --click Subagents --click Permissions --click Hooks \
  --command 'Explain a Tool Call' --wait-for 'Read the file' --type 'pnpm test && git push --force' \
  --wait-for 'Run the command' --press Enter --wait-for 'Hooks that fire'
