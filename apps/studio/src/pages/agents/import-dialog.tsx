import { ambiguousPin } from '@skein/flow'
import type { NewAddress } from '@skein/server/bundle'
import { useQuery } from '@tanstack/react-query'
import { useEffect, useId, useState } from 'react'
import { beforeRefresh } from '../../api/refresh.ts'
import { lacks } from '../../api/rights.ts'
import { useSession } from '../../api/session.ts'
import { client, type RouterOutputs } from '../../api/trpc.ts'
import { LeftBehind, toastDeployed } from '../../shared/agents/left-behind.tsx'
import { Refusal } from '../../shared/links/problem-links.tsx'
import { Checkbox, ConfirmDialog, DropZone, Field, LoadingState, plural, Select } from '../../ui/index.ts'
import { LeftOutNotice } from './bundle-items.tsx'
import { bundleOf, pinsToOwnVersions } from './import-bundle.ts'
import { ImportPreview } from './import-preview.tsx'
import { UnsentComments, withTextsThatFit } from './import-texts.tsx'
import { ImportVerdict } from './import-verdict.tsx'
import { NewAddressesDialog } from './new-addresses-dialog.tsx'
import { readAgentFiles } from './read-files.ts'

type Choices = {
  files: File[]
  /** Counts the times that files were chosen, since a query's key cannot tell them apart. */
  nth: number
  /** For an agent that the files disagree on, the index of the one to take it from. */
  sources: Record<string, number>
  /** Whether a pin without a document of its own means the agent as its file holds it. */
  pinsMeanFile?: boolean
}

type Read = ReturnType<typeof bundleOf> & {
  nth: number
  previews: Record<'drafts' | 'deploy', RouterOutputs['agents']['previewImport']>
  pinsMeanFile: boolean
  hasBarePins: boolean
  unsentComments: ReturnType<typeof withTextsThatFit>['unsentComments']
}

export function ImportDialog({ onClose }: { onClose(): void }) {
  const [isDone, setIsDone] = useState(false)
  const [addresses, setAddresses] = useState<NewAddress[]>([])
  const hasAddresses = addresses.length > 0
  useEffect(() => {
    if (isDone && !hasAddresses) onClose()
  }, [isDone, hasAddresses, onClose])
  if (hasAddresses) return <NewAddressesDialog addresses={addresses} onClose={onClose} />
  return <ChoiceDialog onAddresses={setAddresses} onClose={() => setIsDone(true)} />
}

function ChoiceDialog({ onAddresses, onClose }: { onAddresses(made: NewAddress[]): void; onClose(): void }) {
  const { limits } = useSession()
  const [choices, setChoices] = useState<Choices>({ files: [], nth: 0, sources: {} })
  const { files, nth, sources } = choices
  const [wantsDeploy, setWantsDeploy] = useState(false)
  // A query, so that it is asked again on coming back from adding a missing model in another tab.
  const read = useQuery<Read>({
    queryKey: ['import', useId(), nth, sources, choices.pinsMeanFile],
    enabled: files.length > 0,
    retry: false,
    gcTime: 0,
    structuralSharing: false,
    placeholderData: (before) => (before?.nth === nth ? before : undefined),
    async queryFn() {
      const held = await readAgentFiles(files, limits)
      const withBarePins = held.filter((file) => pinsToOwnVersions(file).length > 0)
      // An export of an earlier release holds a pinned agent as it was pinned, but does not say so.
      const pinsMeanFile = choices.pinsMeanFile ?? withBarePins.some(({ isExport }) => isExport)
      const completed = held.map((file) => ({
        ...file,
        pinned: [...file.pinned, ...(pinsMeanFile ? pinsToOwnVersions(file) : [])],
      }))
      const clash = ambiguousPin(completed)
      if (clash) throw new Error(`${clash}. Import them one after the other.`)
      const { bundle: whole, conflicts } = bundleOf(completed, sources)
      const { bundle, unsentComments } = withTextsThatFit(whole, limits)
      const previewOf = (deploy: boolean) => client.agents.previewImport.query({ ...bundle, deploy })
      const previews = { drafts: await previewOf(false), deploy: await previewOf(true) }
      return { nth, bundle, conflicts, unsentComments, previews, pinsMeanFile, hasBarePins: withBarePins.length > 0 }
    },
  })
  const deployable = read.data?.previews.drafts.problems.every(({ severity }) => severity !== 'error')
  const addsRevisions = read.data?.previews.drafts.pins.some(({ fate }) => fate === 'added')
  const deploy = Boolean(wantsDeploy && deployable)
  const preview = read.data?.previews[deploy ? 'deploy' : 'drafts']

  async function importAll() {
    if (!read.data || !preview) return
    // With triggers, the answer may hold secrets that are still to be shown.
    const options = deploy && read.data.bundle.triggers.length > 0 ? undefined : beforeRefresh(onClose)
    const {
      agents,
      warnings,
      addresses = [],
    } = await client.agents.import
      .mutate({ ...read.data.bundle, versions: preview.versions, deploy }, options)
      .catch((error) => {
        // The preview may be out of date, and the next try is based on the new one.
        void read.refetch()
        throw error
      })
    toastDeployed(`${deploy ? 'Deployed' : 'Imported'} ${plural(agents.length, 'agent')}`, warnings)
    onAddresses(addresses)
  }

  return (
    <ConfirmDialog
      size="md"
      title="Import agents"
      confirmLabel={preview ? `Import ${plural(Object.keys(preview.versions).length, 'agent')}` : 'Import'}
      disabled={
        (!read.data && 'Choose a file that holds agents') ||
        (read.isPlaceholderData && 'Checking…') ||
        (addsRevisions && lacks('agents:deploy')) ||
        (!preview?.dryRun.ok && 'It would be refused, for the reasons shown')
      }
      onConfirm={importAll}
      onClose={onClose}
      renderError={(error) => <Refusal error={error} title="Nothing was imported" />}
    >
      <DropZone
        multiple
        label="Agent files"
        accept=".yaml,.yml,.json"
        status={files.map(({ name }) => name).join(', ')}
        hint="YAML or JSON: an export, one agent or several"
        onFiles={(files) => setChoices({ files, nth: nth + 1, sources: {} })}
      />
      {read.isLoading && <LoadingState label="Checking…" />}
      {read.data && preview ? (
        <>
          {read.data.conflicts.map(({ slug, indexes, taken }) => (
            <Field key={slug} label={`The files differ on ${slug}. Take it from`}>
              <Select
                value={String(taken)}
                options={indexes.map((index) => ({ value: String(index), label: files[index]?.name }))}
                onChange={(index) => setChoices({ ...choices, sources: { ...sources, [slug]: Number(index) } })}
              />
            </Field>
          ))}
          {read.data.hasBarePins && (
            <Checkbox
              label="Pin to the versions in the file"
              hint="The file pins by number alone, and the same number may be another revision here."
              checked={choices.pinsMeanFile ?? read.data.pinsMeanFile}
              onChange={(pinsMeanFile) => setChoices({ ...choices, pinsMeanFile })}
            />
          )}
          <Checkbox
            label="Deploy them too"
            hint={!deployable && 'They have errors here, so they can only be drafts.'}
            disabled={!deployable}
            checked={deploy}
            onChange={setWantsDeploy}
          />
          {deploy && <LeftBehind problems={preview.problems} />}
          <ImportVerdict dryRun={preview.dryRun} deploy={deploy} />
          <UnsentComments {...read.data.unsentComments} />
          <ImportPreview preview={preview} deploy={deploy} />
          <LeftOutNotice title="The export left out" items={read.data.bundle.leftOut} />
        </>
      ) : (
        read.error && <Refusal error={read.error} title="This cannot be imported" linked={false} />
      )}
    </ConfirmDialog>
  )
}
