import { effectsOf } from '@skein/flow'
import { Section } from '../../ui/index.ts'
import { useCatalog } from '../draft/index.ts'
import { SwitchSetting } from '../form/controls.tsx'
import type { FormProps } from './form-props.ts'
import { ColumnsSetting } from './sql/columns-setting.tsx'
import { DatabaseSetting, QuerySetting, RowLimitSetting } from './sql/sql-settings.tsx'

export function SqlForm({ step, gate }: FormProps<'sql'>) {
  const { connections } = useCatalog()
  const mayWrite = step.query !== '' && effectsOf(step, connections).length > 0
  return (
    <>
      <Section>
        <DatabaseSetting path={[]} />
        <QuerySetting path={[]} call={step} example="<<input.id>>" />
        {gate}
      </Section>
      <Section>
        <ColumnsSetting step={step} />
        <RowLimitSetting path={[]} />
        {(mayWrite || step.idempotent) && (
          <SwitchSetting
            label="Safe to send again"
            path={['idempotent']}
            hint="Off, a statement that was sent and never answered is not repeated. On, it is, so running it twice must do no harm."
          />
        )}
      </Section>
    </>
  )
}
