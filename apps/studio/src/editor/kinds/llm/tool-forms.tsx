import { type Path, type Tool, type ToolKind, type ToolOf, typeOfFields } from '@skein/flow'
import { type ComponentType, useMemo } from 'react'
import { DurationSetting, NumberSetting, TextSetting } from '../../form/controls.tsx'
import { FieldsEditor } from '../../form/editors/fields-editor.tsx'
import { Group } from '../../form/editors/rows.tsx'
import { useForm } from '../../form/form.tsx'
import { TEXT, TemplateSetting } from '../../form/template-setting.tsx'
import { ActionTool } from '../action/action-tool.tsx'
import { AgentCallSettings, ShareSetting } from '../agent-call.tsx'
import { CatalogSetting } from '../catalog-setting.tsx'
import { CodeSettings } from '../code.tsx'
import { RequestSettings } from '../http/request-settings.tsx'
import { SqlTool } from '../sql/sql-tool.tsx'
import { AllowedTools } from './allowed-tools.tsx'

type Props<K extends ToolKind> = { path: Path; tool: ToolOf<K> }

function AgentTool({ path, tool }: Props<'agent'>) {
  return (
    <>
      <AgentCallSettings path={path} call={tool} allowSelf />
      <ShareSetting path={[...path, 'share']} share={tool.share} />
    </>
  )
}

function Described({ path, tool }: Props<'http' | 'code'>) {
  return (
    <>
      <TextSetting label="Tool name" path={[...path, 'name']} required mono />
      <TextSetting
        label="Description"
        path={[...path, 'description']}
        multiline
        placeholder="Tells the model when to use it"
      />
      <Group label="Arguments">
        <FieldsEditor path={[...path, 'params']} fields={tool.params} noun="argument" />
      </Group>
    </>
  )
}

function HttpTool({ path, tool }: Props<'http'>) {
  return (
    <>
      <Described {...{ path, tool }} />
      <RequestSettings path={path} request={tool} />
      <DurationSetting label="Timeout" path={[...path, 'timeoutMs']} placeholder="Default" />
    </>
  )
}

function CodeTool({ path, tool }: Props<'code'>) {
  const input = useMemo(() => typeOfFields(tool.params), [tool.params])
  return (
    <>
      <Described {...{ path, tool }} />
      <CodeSettings path={path} code={tool} input={input} />
      <DurationSetting label="Timeout" path={[...path, 'timeoutMs']} placeholder="Default" />
    </>
  )
}

function McpTool({ path, tool }: Props<'mcp'>) {
  const form = useForm()
  return (
    <>
      <CatalogSetting
        list="mcpServers"
        path={[...path, 'server']}
        onChange={(name) => form.assign(path, { server: name, allow: undefined })}
      />
      <AllowedTools path={[...path, 'allow']} tool={tool} />
    </>
  )
}

function KnowledgeTool({ path }: Props<'knowledge'>) {
  return (
    <>
      <CatalogSetting list="knowledge" path={[...path, 'knowledge']} />
      <NumberSetting label="Passages" path={[...path, 'limit']} placeholder="5" aside="at most" />
    </>
  )
}

function MemoryTool({ path }: Props<'memory'>) {
  return (
    <TemplateSetting
      label="Scope"
      path={[...path, 'scope']}
      destination={TEXT}
      aside="optional"
      hint="The model can save, search and forget notes. They are kept apart for each scope, such as a customer's id."
    />
  )
}

const TOOL_FORMS: { [K in ToolKind]: ComponentType<Props<K>> } = {
  agent: AgentTool,
  action: ActionTool,
  sql: SqlTool,
  http: HttpTool,
  code: CodeTool,
  mcp: McpTool,
  knowledge: KnowledgeTool,
  memory: MemoryTool,
}

export const toolFormOf = (tool: Tool) => TOOL_FORMS[tool.kind] as ComponentType<Props<ToolKind>>
