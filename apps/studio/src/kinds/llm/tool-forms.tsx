import { type Path, type Tool, type ToolKind, type ToolOf, typeOfFields } from '@skein/flow'
import { BookOpen, Bot, Brain, Code, Globe, type LucideIcon, Plug } from 'lucide-react'
import { type ComponentType, useMemo } from 'react'
import { FieldsEditor } from '../../inspector/editors/fields-editor.tsx'
import { Group } from '../../inspector/editors/rows.tsx'
import { DurationSetting, NumberSetting, TextSetting } from '../../inspector/form/controls.tsx'
import { useForm } from '../../inspector/form/form.tsx'
import { TEXT, TemplateSetting } from '../../inspector/form/template-setting.tsx'
import { AllowedTools } from '../../mcp/allowed-tools.tsx'
import { AgentCallSettings, ShareSetting } from '../agent-call.tsx'
import { CatalogSetting } from '../catalog-setting.tsx'
import { CodeSettings } from '../code.tsx'
import { RequestSettings } from '../http/request-settings.tsx'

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

type ToolForm<K extends ToolKind> = {
  label: string
  icon: LucideIcon
  /** A new tool. `name` is free in its step. */
  blank(name: string): ToolOf<K>
  title(tool: ToolOf<K>): string
  Form: ComponentType<Props<K>>
}

export const TOOL_FORMS: { [K in ToolKind]: ToolForm<K> } = {
  agent: {
    label: 'Agent',
    icon: Bot,
    blank: () => ({ kind: 'agent', agent: '' }),
    title: (tool) => tool.agent,
    Form: AgentTool,
  },
  http: {
    label: 'HTTP request',
    icon: Globe,
    blank: (name) => ({ kind: 'http', name, url: '' }),
    title: (tool) => tool.name,
    Form: HttpTool,
  },
  code: {
    label: 'Code',
    icon: Code,
    blank: (name) => ({ kind: 'code', name, source: 'return {}' }),
    title: (tool) => tool.name,
    Form: CodeTool,
  },
  mcp: {
    label: 'MCP server',
    icon: Plug,
    blank: () => ({ kind: 'mcp', server: '' }),
    title: (tool) => tool.server,
    Form: McpTool,
  },
  knowledge: {
    label: 'Knowledge',
    icon: BookOpen,
    blank: () => ({ kind: 'knowledge', knowledge: '' }),
    title: (tool) => tool.knowledge,
    Form: KnowledgeTool,
  },
  memory: { label: 'Memory', icon: Brain, blank: () => ({ kind: 'memory' }), title: () => 'notes', Form: MemoryTool },
}

export const toolFormOf = (tool: Tool) => TOOL_FORMS[tool.kind] as ToolForm<ToolKind>
