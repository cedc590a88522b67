import { findAllowed, type Path, type ToolOf } from '@skein/flow'
import { useQuery } from '@tanstack/react-query'
import { mcpToolsQuery } from '../../../api/mcp-tools.ts'
import { messageOf } from '../../../ui/index.ts'
import { listOrNothing, PickSetting } from '../../form/editors/chips-setting.tsx'
import { useForm } from '../../form/form.tsx'
import { choicesOf } from './tool-choices.ts'

export function AllowedTools({ path, tool: { server, allow } }: { path: Path; tool: ToolOf<'mcp'> }) {
  const form = useForm()
  const { data, error } = useQuery({ ...mcpToolsQuery(server), enabled: server !== '' })
  const values = allow ?? []
  const names = data?.map(({ name }) => name)
  const { options, problems } = names ? choicesOf(names, values) : { options: values, problems: [] }
  const describe = (entry: string) => {
    const found = findAllowed(entry, names ?? [])
    return 'name' in found ? found.name : entry
  }
  const hint = error ? (
    <span className="text-warn">{messageOf(error)}</span>
  ) : (
    problems.length > 0 && <span className="text-bad">{problems.join(' ')}</span>
  )
  return (
    <PickSetting
      label="Allowed tools"
      path={path}
      placeholder={allow ? 'None of its tools' : 'All of its tools'}
      empty={data ? 'This server has no tools' : 'No tools were listed'}
      {...{ hint, options, values, describe }}
      onChange={(entries) => form.set(path, listOrNothing(entries))}
    />
  )
}
