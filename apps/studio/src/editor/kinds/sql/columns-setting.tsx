import {
  type Fields,
  formatReference,
  mapValues,
  own,
  referencesInText,
  referenceTypesAt,
  type StepOf,
} from '@skein/flow'
import { useMutation } from '@tanstack/react-query'
import { ScanSearch } from 'lucide-react'
import { client } from '../../../api/trpc.ts'
import { Button } from '../../../ui/index.ts'
import { getChecked } from '../../draft/index.ts'
import { FieldsEditor } from '../../form/editors/fields-editor.tsx'
import { Group, Hint } from '../../form/editors/rows.tsx'
import { useForm } from '../../form/form.tsx'

/** What a person added to a column stays while its type does, and so does the shape that they gave to a JSON column. */
const merged = (detected: Fields, before: Fields | undefined) =>
  mapValues(detected, (field, name) => {
    const written = own(before, name)
    return written && (written.type === field.type || field.type === 'any') ? written : field
  })

/** A column's type may depend on those of the values, as that of `quantity * <<input.rate>>` does. */
function typesOfReferences({ name, query }: StepOf<'sql'>) {
  const types = referenceTypesAt(getChecked(), { step: name, path: ['query'] })
  const entries = referencesInText(query).map((reference) => {
    const { type } = types.result(reference)
    return [formatReference(reference), type === 'null' ? 'any' : type] as const
  })
  return Object.fromEntries(entries)
}

export function ColumnsSetting({ step }: { step: StepOf<'sql'> }) {
  const form = useForm()
  const { connection: name, query, columns } = step
  const detect = useMutation({
    mutationFn: (asked: { name: string; query: string }) =>
      client.connections.columns.mutate({
        ...asked,
        references: typesOfReferences(step),
        declared: mapValues(columns ?? {}, ({ type }) => type),
      }),
  })
  const isCurrent = detect.variables?.name === name && detect.variables.query === query

  async function detectColumns() {
    const detected = await detect.mutateAsync({ name, query }).catch(() => ({}))
    if (Object.keys(detected).length > 0) form.set(['columns'], merged(detected, columns))
  }

  const button = (
    <Button
      variant="ghost"
      size="sm"
      icon={ScanSearch}
      className="-mr-2 text-accent"
      tooltip="Asks the database, and does not run the statement"
      disabled={(!name && 'Choose a database first') || (!query.trim() && 'Write the query first')}
      loading={detect.isPending}
      onClick={detectColumns}
    >
      Detect columns
    </Button>
  )
  return (
    <Group label="Columns" aside={button}>
      {isCurrent && detect.error && (
        <p role="alert" className="wrap-anywhere text-bad text-xs">
          {detect.error.message}
        </p>
      )}
      {isCurrent && detect.data && Object.keys(detect.data).length === 0 ? (
        <Hint>The database names no columns for this statement. Its count is the rows that it affects.</Hint>
      ) : (
        !columns && <Hint>Rows may hold anything. Detect their columns to have them checked and completed.</Hint>
      )}
      <FieldsEditor path={['columns']} fields={columns} noun="column" />
    </Group>
  )
}
