import { nameOfSqlTool, type Path, type ToolOf } from '@skein/flow'
import { Switch } from '../../../ui/index.ts'
import { DurationSetting, TextSetting } from '../../form/controls.tsx'
import { FieldsEditor } from '../../form/editors/fields-editor.tsx'
import { Group } from '../../form/editors/rows.tsx'
import { useForm } from '../../form/form.tsx'
import { ProblemsAt } from '../../form/problems.tsx'
import { DatabaseSetting, QuerySetting, RowLimitSetting } from './sql-settings.tsx'

export function SqlTool({ path, tool }: { path: Path; tool: ToolOf<'sql'> }) {
  const form = useForm()
  const isWrittenByModel = tool.query === undefined
  return (
    <>
      <DatabaseSetting path={path} />
      <TextSetting
        label="Tool name"
        path={[...path, 'name']}
        placeholder={nameOfSqlTool({ ...tool, name: undefined })}
        mono
      />
      <TextSetting
        label="Description"
        path={[...path, 'description']}
        multiline
        placeholder={isWrittenByModel ? 'Tells the model which tables there are' : 'Tells the model when to use it'}
      />
      <Switch
        label="The model writes the statement"
        hint="This needs a read-only connection, or approval of every call."
        checked={isWrittenByModel}
        onChange={(on) => form.assign(path, { query: on ? undefined : '', params: undefined })}
      />
      {isWrittenByModel ? (
        <ProblemsAt path={[...path, 'query']} />
      ) : (
        <>
          <Group label="Arguments">
            <FieldsEditor path={[...path, 'params']} fields={tool.params} noun="argument" />
          </Group>
          <QuerySetting path={path} call={tool} example="<<arg.id>>" />
        </>
      )}
      <RowLimitSetting path={path} />
      <DurationSetting label="Timeout" path={[...path, 'timeoutMs']} placeholder="Default" />
    </>
  )
}
