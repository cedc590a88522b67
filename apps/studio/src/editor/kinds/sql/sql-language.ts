import type { Extension } from '@codemirror/state'
import type { SqlDialect } from '@skein/flow'
import { useEffect, useMemo, useState } from 'react'
import { highlighting } from '../../../shared/code/theme.ts'

type Grammars = typeof import('@codemirror/lang-sql')

/** Most visits need no grammar. Until it has come, and with the server out of reach, editing goes on without colours. */
export function useSqlLanguage(dialect: SqlDialect | undefined): Extension {
  const [grammars, setGrammars] = useState<Grammars>()
  useEffect(() => void import('@codemirror/lang-sql').then(setGrammars, () => {}), [])
  return useMemo(
    () => (grammars ? [grammars[dialect === 'mysql' ? 'MySQL' : 'PostgreSQL'].language, highlighting] : []),
    [grammars, dialect],
  )
}
