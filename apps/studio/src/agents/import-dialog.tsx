import { useQuery } from '@tanstack/react-query'
import { useId, useState } from 'react'
import { client, refresh } from '../api/trpc.ts'
import { useSession } from '../auth/session.ts'
import { Checkbox, ConfirmDialog, DropZone, LoadingState, plural } from '../ui/index.ts'
import { ImportPreview } from './import-preview.tsx'
import { toastDeployed } from './left-behind.tsx'
import { Refusal } from './problem-links.tsx'
import { readAgentFiles } from './read-files.ts'

export function ImportDialog({ onClose }: { onClose(): void }) {
  const { limits } = useSession()
  const [{ files, nth }, setChoice] = useState({ files: [] as File[], nth: 0 })
  const [wantsDeploy, setWantsDeploy] = useState(false)
  // A query, so that it is asked again on coming back from adding a missing model in another tab.
  const read = useQuery({
    queryKey: ['import', useId(), nth],
    enabled: files.length > 0,
    retry: false,
    gcTime: 0,
    structuralSharing: false,
    async queryFn() {
      const agents = await readAgentFiles(files, limits)
      return { agents, preview: await client.agents.previewImport.query({ agents }) }
    },
  })
  const deployable = read.data?.preview.problems.every(({ severity }) => severity !== 'error')
  const deploy = Boolean(wantsDeploy && deployable)

  async function importAll() {
    const { agents, warnings } = await client.agents.import.mutate({ agents: read.data?.agents ?? [], deploy })
    onClose()
    await refresh()
    toastDeployed(`${deploy ? 'Deployed' : 'Imported'} ${plural(agents.length, 'agent')}`, warnings)
  }

  return (
    <ConfirmDialog
      size="md"
      title="Import agents"
      confirmLabel={read.data ? `Import ${plural(read.data.agents.length, 'agent')}` : 'Import'}
      disabled={!read.data && 'Choose a file that holds agents'}
      onConfirm={importAll}
      onClose={onClose}
      renderError={(error) => <Refusal error={error} title="Nothing was imported" />}
    >
      <DropZone
        multiple
        label="Agent files"
        accept=".yaml,.yml,.json"
        status={files.map(({ name }) => name).join(', ')}
        hint="YAML or JSON, with one agent or several"
        onFiles={(files) => setChoice({ files, nth: nth + 1 })}
      />
      {read.isLoading && <LoadingState label="Checking…" />}
      {read.data ? (
        <>
          <ImportPreview preview={read.data.preview} />
          <Checkbox
            label="Deploy them too"
            hint={!deployable && 'They have errors here, so they can only be drafts.'}
            disabled={!deployable}
            checked={deploy}
            onChange={setWantsDeploy}
          />
        </>
      ) : (
        read.error && <Refusal error={read.error} title="This cannot be imported" linked={false} />
      )}
    </ConfirmDialog>
  )
}
