import { useState } from 'react'
import { client } from '../../../api/trpc.ts'
import { gapInPairs, PairFields, pairsOf, recordOf } from '../fields/pair-fields.tsx'
import { SettingField } from '../fields/setting-input.tsx'
import { type KindDialogProps, SettingsDialog } from '../settings-dialog.tsx'

export function McpDialog(props: KindDialogProps<'mcp'>) {
  const [url, setUrl] = useState(props.saved?.url ?? '')
  const [headers, setHeaders] = useState(() => pairsOf(props.saved?.headers))
  return (
    <SettingsDialog
      {...props}
      title="Add an MCP server"
      exampleName="tickets"
      settings={{ url: url.trim(), headers: recordOf(headers) }}
      addressField="url"
      gap={(!url.trim() && "Give the server's address") || gapInPairs('headers', headers)}
      save={(seen, config) => client.mcp.save.mutate({ ...seen, config })}
    >
      <SettingField
        field="url"
        label="Address"
        hint="The server's Streamable HTTP or SSE endpoint."
        placeholder="https://example.com/mcp"
        takesSecrets={false}
        value={url}
        onChange={setUrl}
      />
      <PairFields place="headers" pairs={headers} onChange={setHeaders} />
    </SettingsDialog>
  )
}
