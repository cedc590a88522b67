import {
  DEFAULT_MAX_ROWS,
  mayWrite,
  own,
  type Path,
  readStatement,
  referencesInText,
  SQL_PRODUCTS,
  type SqlSettings,
} from '@skein/flow'
import { useMemo } from 'react'
import { useCatalog } from '../../draft/index.ts'
import { AddConnectionLink } from '../../form/add-connection-link.tsx'
import { ChoiceSetting, NumberSetting } from '../../form/controls.tsx'
import { Hint } from '../../form/editors/rows.tsx'
import { useForm } from '../../form/form.tsx'
import { Setting } from '../../form/setting.tsx'
import { TemplateField } from '../../templates/template-field.tsx'
import { usePreview } from '../../templates/use-last-values.ts'
import { useSqlLanguage } from './sql-language.ts'

const ANY_VALUE = { type: 'any' } as const

/** The values are shown by themselves, since they are never a part of the statement. */
const valuesIn = (query: string) => referencesInText(query).map(({ range }) => query.slice(...range))

export function DatabaseSetting({ path }: { path: Path }) {
  const { connections = {} } = useCatalog()
  const names = Object.keys(connections).filter((name) => connections[name]?.database)
  return (
    <>
      {names.length === 0 && (
        <Hint>
          To use PostgreSQL or MySQL, first <AddConnectionLink>add a connection</AddConnectionLink>.
        </Hint>
      )}
      <ChoiceSetting
        label="Database"
        path={[...path, 'connection']}
        placeholder="Choose a database…"
        options={names.map((value) => ({ value, label: value }))}
      />
    </>
  )
}

type QueryProps = { path: Path; call: SqlSettings; example: string }

export function QuerySetting({ path: at, call, example }: QueryProps) {
  const form = useForm()
  const path = [...at, 'query']
  const { query = '' } = call
  const database = own(useCatalog().connections, call.connection)?.database
  const language = useSqlLanguage(database?.dialect)
  const access = useMemo(() => {
    if (!database || query.trim() === '') return ''
    return mayWrite(readStatement(query, database.dialect), database) ? 'It may write. ' : 'It runs read-only. '
  }, [database, query])
  const site = { step: form.step, path }
  const preview = usePreview(site, valuesIn(query), ANY_VALUE)
  return (
    <Setting
      label="Query"
      path={path}
      aside={database && SQL_PRODUCTS[database.dialect]}
      hint={
        <p className="line-clamp-3">
          {access + (preview ?? 'Each reference is sent as a value, and needs no quotes.')}
        </p>
      }
    >
      {(problems) => (
        <TemplateField
          {...{ problems, language, site }}
          value={query}
          destination={ANY_VALUE}
          lines={5}
          placeholder={`select total from orders where id = ${example}`}
          onChange={(next) => form.type(path, next ?? '')}
        />
      )}
    </Setting>
  )
}

export function RowLimitSetting({ path }: { path: Path }) {
  return (
    <NumberSetting
      label="Row limit"
      path={[...path, 'maxRows']}
      placeholder={String(DEFAULT_MAX_ROWS)}
      hint="With more rows than this, the statement fails. None are cut off."
    />
  )
}
