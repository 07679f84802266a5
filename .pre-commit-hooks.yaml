# pre-commit cannot build C++, so these hooks run the `opwright` that is on PATH.
- id: opwright-ini
  name: opwright ini check
  description: Stop a commit whose op-info ini files have errors or warnings.
  entry: opwright ini check --strict
  language: system
  files: \.ini$
- id: opwright-ini-fix
  name: opwright ini check --fix
  description: The same, after applying the safe fixes.
  entry: opwright ini check --strict --fix
  language: system
  files: \.ini$
