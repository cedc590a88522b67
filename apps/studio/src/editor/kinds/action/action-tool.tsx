import { nameOfActionTool, type Path, type ToolOf } from '@skein/flow'
import { DurationSetting, TextSetting } from '../../form/controls.tsx'
import { OperationInputs } from './operation-inputs.tsx'
import { IdempotentSetting, OperationSettings } from './operation-settings.tsx'

export function ActionTool({ path, tool }: { path: Path; tool: ToolOf<'action'> }) {
  return (
    <>
      <OperationSettings path={path} call={tool} isTool />
      {tool.operation !== '' && (
        <>
          <TextSetting
            label="Tool name"
            path={[...path, 'name']}
            placeholder={nameOfActionTool({ ...tool, name: undefined })}
            mono
          />
          <TextSetting
            label="Description"
            path={[...path, 'description']}
            multiline
            placeholder="The operation's own, unless you write one"
          />
          <OperationInputs path={[...path, 'input']} call={tool} isTool />
          <IdempotentSetting path={path} call={tool} />
          <DurationSetting label="Timeout" path={[...path, 'timeoutMs']} placeholder="Default" />
        </>
      )}
    </>
  )
}
