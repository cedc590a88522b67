import {
  type Checked,
  isObject,
  type Json,
  mapValues,
  objectOf,
  parseText,
  referenceTypesAt,
  type Site,
  type Type,
  typeOfValue,
} from '@skein/flow'

/** The type that a setting has once it is filled in, as far as it can be told while it is being typed. */
export function typeOfSetting(checked: Checked, site: Site, setting: Json): Type {
  if (isObject(setting)) return objectOf(mapValues(setting, (part) => typeOfSetting(checked, site, part)))
  const lone = typeof setting === 'string' ? parseText(setting).lone : undefined
  if (lone) return referenceTypesAt(checked, site).result(lone)
  return { type: typeOfValue(setting).type }
}
