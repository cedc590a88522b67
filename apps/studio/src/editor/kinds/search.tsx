import { Section } from '../../ui/index.ts'
import { NumberSetting } from '../form/controls.tsx'
import { TEXT, TemplateSetting } from '../form/template-setting.tsx'
import { CatalogSetting } from './catalog-setting.tsx'
import type { FormProps } from './form-props.ts'

export function SearchForm({ gate }: FormProps<'search'>) {
  return (
    <Section>
      <CatalogSetting list="knowledge" path={['knowledge']} />
      <TemplateSetting label="Query" path={['query']} destination={TEXT} empty="" />
      <NumberSetting label="Passages" path={['limit']} placeholder="5" aside="at most" />
      {gate}
    </Section>
  )
}
