import { KeyRound } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { NewKeyDialog } from '../../shared/keys/new-key-dialog.tsx'
import { Button, CodeBlock, PageSection, Tabs } from '../../ui/index.ts'
import { ShownOnceDialog } from '../../ui/shown-once.tsx'
import { CODING_ASSISTANTS, type CodingAssistantName } from './coding-assistants.ts'

const TABS = Object.entries(CODING_ASSISTANTS).map(([value, { label }]) => ({
  value: value as CodingAssistantName,
  label,
}))

export function BuilderEndpoint({ url }: { url: string }) {
  const [chosen, setChosen] = useState<CodingAssistantName>('claude')
  const [asking, setAsking] = useState(false)
  const [key, setKey] = useState<string>()

  function settingsWith(apiKey: string) {
    const { label, place, settings } = CODING_ASSISTANTS[chosen]
    return (
      <Tabs label="Coding assistant" className="card" tabs={TABS} value={chosen} onChange={setChosen}>
        <div className="flex flex-col gap-2 p-3">
          <p className="text-soft">{place}</p>
          <CodeBlock label={`settings for ${label}`} text={settings(url, `Bearer ${apiKey}`)} />
        </div>
      </Tabs>
    )
  }

  return (
    <PageSection
      title="Build with a coding assistant"
      description="At this address an MCP client can read, change, test and evaluate drafts, with the rights of its key. No tool there deploys or shows a secret."
      actions={
        <Button icon={KeyRound} disabled={lacks('keys:manage')} onClick={() => setAsking(true)}>
          Make a key for building
        </Button>
      }
    >
      <CodeBlock label="builder's address" text={url} />
      {settingsWith('YOUR_API_KEY')}
      {key ? (
        <ShownOnceDialog
          title="Copy your key now"
          description="Only its hash is stored, so it cannot be shown again. These settings hold it already."
          label="API key"
          text={key}
          onClose={() => setKey(undefined)}
        >
          {settingsWith(key)}
        </ShownOnceDialog>
      ) : (
        asking && (
          <NewKeyDialog
            suggested={{ name: CODING_ASSISTANTS[chosen].label, access: 'build' }}
            onCreated={setKey}
            onClose={() => setAsking(false)}
          />
        )
      )}
    </PageSection>
  )
}
