import { type Fields, mapValues, own, type StepOf } from '@skein/flow'
import { ScanSearch } from 'lucide-react'
import { Button, Notice } from '../../../ui/index.ts'
import { FieldsEditor } from '../../form/editors/fields-editor.tsx'
import { Group, Hint } from '../../form/editors/rows.tsx'
import { useForm } from '../../form/form.tsx'
import { useDetection } from './use-detection.ts'

/** What a person added to a column stays while its type does, and so does the shape that they gave to a JSON column. */
const merged = (detected: Fields, before: Fields | undefined) =>
  mapValues(detected, (field, name) => {
    const written = own(before, name)
    return written && (written.type === field.type || field.type === 'any') ? written : field
  })

export function ColumnsSetting({ step }: { step: StepOf<'sql'> }) {
  const form = useForm()
  const { connection: name, query, columns } = step
  const { detect, detected, misfits, error, isPressed, isPending } = useDetection(step)

  async function detectColumns() {
    const found = await detect()
    if (found) form.set(['columns'], Object.keys(found).length > 0 ? merged(found, columns) : undefined)
  }

  const button = (
    <Button
      variant="ghost"
      size="sm"
      icon={ScanSearch}
      className="-mr-2 text-accent"
      tooltip="Asks the database, and does not run the statement"
      disabled={(!name && 'Choose a database first') || (!query.trim() && 'Write the query first')}
      loading={isPressed && isPending}
      onClick={detectColumns}
    >
      Detect columns
    </Button>
  )
  return (
    <Group label="Columns" aside={button}>
      {error && isPressed && (
        <p role="alert" className="wrap-anywhere text-bad text-xs">
          {error.message}
        </p>
      )}
      {error && !isPressed && <Hint>These columns could not be checked. Detect columns says why.</Hint>}
      {misfits.length > 0 && (
        <Notice tone="warn" title="These columns do not fit the statement" className="wrap-anywhere text-sm">
          <p>The database says that {misfits.join(', ')}.</p>
          <Button size="sm" className="mt-1.5" onClick={detectColumns}>
            Update columns
          </Button>
        </Notice>
      )}
      {detected && Object.keys(detected).length === 0 ? (
        <Hint>The database names no columns for this statement. Its count is the rows that it affects.</Hint>
      ) : (
        !columns && <Hint>Rows may hold anything. Detect their columns to have them checked and completed.</Hint>
      )}
      <FieldsEditor path={['columns']} fields={columns} noun="column" />
    </Group>
  )
}
