import type { ImportPreview } from '@skein/server/router'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { refreshAfter } from '../../../api/refresh.ts'
import { useSession } from '../../../api/session.ts'
import { useSeen } from '../../../api/use-seen.ts'
import type { Dataset } from '../../../shared/evaluations/queries.ts'
import { UncheckedNotice } from '../../../shared/evaluations/unchecked-notice.tsx'
import { ProblemLinks } from '../../../shared/links/problem-links.tsx'
import {
  ConfirmDialog,
  DropZone,
  Field,
  Input,
  LoadingState,
  Notice,
  plural,
  Select,
  Table,
  toast,
} from '../../../ui/index.ts'
import { sendFile } from './transfer.ts'

type Props = {
  slug: string
  latest: readonly Dataset[]
  into: string
  onImported(name: string): void
  onClose(): void
}
type Options = { sheet?: string; decimal?: string; columns?: string }

const DECIMALS = [
  { value: '', label: 'As the file shows' },
  { value: 'point', label: 'Point, as in 1,234.5' },
  { value: 'comma', label: 'Comma, as in 1.234,5' },
]

export function ImportDialog({ slug, latest, into, onImported, onClose }: Props) {
  const session = useSession()
  const [datasets, send] = useSeen(latest)
  const [chosen, setChosen] = useState<{ file: File; at: number }>()
  const [options, setOptions] = useState<Options>({})
  const [typed, setTyped] = useState(into)
  const [mode, setMode] = useState('append')
  const name = typed.trim()
  const existing = datasets.find((dataset) => dataset.name === name)
  const file = chosen?.file
  const path = `/agents/${slug}/datasets`

  // Only its scorers bear on the preview.
  const asked = { ...options, dataset: existing?.scorers.length ? name : undefined }
  const preview = useQuery({
    queryKey: ['dataset preview', chosen?.at, asked],
    queryFn: () =>
      file && sendFile<ImportPreview>(session, { method: 'POST', path: `${path}:preview`, file, options: asked }),
    placeholderData: keepPreviousData,
    enabled: Boolean(file),
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  })
  const { data } = preview

  async function run() {
    if (!file || !data) return
    // Cases can be added whatever others have done meanwhile.
    const onlyAdds = mode === 'append' && !data.scorers
    const basedOn = existing ? (onlyAdds ? undefined : existing.version) : ''
    const all = { ...options, sheet: data.sheet ?? undefined, mode, basedOn }
    await send(sendFile(session, { method: 'PUT', path: `${path}/${encodeURIComponent(name)}`, file, options: all }))
    await refreshAfter('upload.dataset')
    toast.success(`Imported ${plural(data.total, 'case')} into ${name}`)
    onImported(name)
  }

  const reason =
    (!file && 'Choose a file') ||
    (preview.isFetching && 'The file is being read') ||
    ((!data || data.problems.length > 0) && 'Mend the problems first') ||
    (!name && 'Name the dataset')
  return (
    <ConfirmDialog
      size="lg"
      title="Import cases"
      confirmLabel={data && !reason ? `Import ${plural(data.total, 'case')}` : 'Import'}
      disabled={reason}
      onConfirm={run}
      onClose={onClose}
    >
      <DropZone
        label="File"
        status={file?.name}
        hint="CSV, Excel, JSON or JSON Lines, with a column for each input and expected output"
        onFiles={([next]) => {
          setChosen({ file: next, at: Date.now() })
          setOptions({})
        }}
      />
      {preview.isLoading && <LoadingState label="Reading the file…" />}
      {preview.error && <Notice tone="bad">{preview.error.message}</Notice>}
      {data && (
        <>
          {data.problems.length > 0 && (
            <ProblemLinks tone="bad" title="Nothing is imported until these are mended" problems={data.problems} />
          )}
          <Mapping preview={data} onChange={(columns) => setOptions({ ...options, columns })} />
          {data.ignoredColumns.length > 0 && (
            <Notice tone="warn">
              {plural(data.ignoredColumns.length, 'column')} will be left out: {data.ignoredColumns.join(', ')}.
            </Notice>
          )}
          {data.scorers && existing && existing.scorers.length > 0 && (
            <Notice tone="warn">
              The file has {plural(data.scorers.length, 'scorer')}, to replace the {existing.scorers.length} of {name}.
            </Notice>
          )}
          {data.coverage && <UncheckedNotice of={data.coverage} />}
          <div className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
            <Field label="Dataset" hint={name && !existing && 'A new dataset is made.'}>
              <Input maxLength={60} value={typed} onChange={({ target }) => setTyped(target.value)} />
            </Field>
            {existing && existing.size > 0 && (
              <Field label={`Its ${plural(existing.size, 'case')}`}>
                <Select
                  value={mode}
                  onChange={setMode}
                  options={[
                    { value: 'append', label: 'Keep, and add these' },
                    { value: 'replace', label: 'Replace with these' },
                  ]}
                />
              </Field>
            )}
            {data.sheets.length > 1 && (
              <Field label="Sheet">
                <Select
                  value={data.sheet ?? undefined}
                  onChange={(sheet) => setOptions({ sheet })}
                  options={data.sheets.map((sheet) => ({ value: sheet, label: sheet }))}
                />
              </Field>
            )}
            <Field label="Decimal mark">
              <Select
                value={options.decimal ?? ''}
                onChange={(decimal) => setOptions({ ...options, decimal: decimal || undefined })}
                options={DECIMALS}
              />
            </Field>
          </div>
        </>
      )}
    </ConfirmDialog>
  )
}

function Mapping({ preview, onChange }: { preview: ImportPreview; onChange(columns: string): void }) {
  const chosen = preview.columns.map(({ target }) => target ?? '')
  const options = [...new Set(['', ...preview.targets, ...chosen])].map((value) => ({
    value,
    label: value || 'Ignore',
  }))
  const map = (index: number, target: string) =>
    onChange(chosen.map((other, at) => (at === index ? target : other === target ? '' : other)).join())
  return (
    <Table
      label="Columns"
      rows={preview.columns
        .map((column, index) => ({ ...column, index }))
        .filter(({ header, samples }) => header || samples.some(Boolean))}
      rowKey={({ index }) => index}
      columns={[
        { header: 'Column', className: 'max-w-40 truncate font-medium', cell: ({ header }) => header },
        {
          header: 'First values',
          className: 'w-full min-w-28 max-w-0 truncate text-soft',
          cell: ({ samples }) => samples.filter(Boolean).join(' · '),
        },
        {
          header: 'Field',
          cell: ({ header, index }) => (
            <Select
              aria-label={`Field for ${header}`}
              className="w-52"
              value={chosen[index]}
              options={options}
              onChange={(target) => map(index, target)}
            />
          ),
        },
      ]}
    />
  )
}
