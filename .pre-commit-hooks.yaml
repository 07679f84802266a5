# pre-commit cannot build C++, so these hooks run the `opwright` that is on PATH.
- id: opwright
  name: opwright check
  description: Stop a commit that changes an operator with errors or warnings.
  entry: opwright check --strict
  language: system
  files: (\.(ini|h|hh|hpp|cc|cpp|cxx|asc|cce)|_binary\.json|(^|/)\.opwright(-ini)?\.json)$
  require_serial: true
- id: opwright-fix
  name: opwright check --fix
  description: The same, after applying the safe fixes.
  entry: opwright check --strict --fix
  language: system
  files: (\.(ini|h|hh|hpp|cc|cpp|cxx|asc|cce)|_binary\.json|(^|/)\.opwright(-ini)?\.json)$
  require_serial: true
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
