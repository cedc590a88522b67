import { isObject, type Json, type JsonObject, mapValues, type Path } from '@skein/flow'
import type { Role } from './definition.ts'
import { type AnySettings, definitionOfConnection } from './kinds.ts'

/** A text within a setting that has a role. `name` is the last key of its path. */
export type SettingText = { text: string; role: Role; path: Path; name: string }

const PLAIN: Role = { is: 'text' }

/** Some services take a key as the user, with no password or with one such as `X`. */
const hasPassword = ({ password }: JsonObject) => typeof password === 'string' && password.trim().length > 1

/** The settings with each such text replaced. `undefined` leaves it out. */
export function mapTexts<S extends AnySettings>(settings: S, replace: (one: SettingText) => string | undefined): S {
  const { roles } = definitionOfConnection(settings.kind)
  function visit(value: Json, role: Role, path: Path, name: string): Json | undefined {
    if (!isObject(value)) return typeof value === 'string' ? replace({ text: value, role, path, name }) : value
    return mapMembers(value, (member, key) =>
      visit(
        member,
        key === 'username' && role.is === 'credential' && hasPassword(value) ? PLAIN : role,
        [...path, key],
        key,
      ),
    )
  }
  return mapMembers(settings as JsonObject, (value, key) => {
    const role = roles[key]
    return role ? visit(value, role, [key], key) : value
  }) as S
}

function mapMembers(object: JsonObject, map: (member: Json, key: string) => Json | undefined): JsonObject {
  const members = Object.entries(mapValues(object, map))
  return Object.fromEntries(members.filter((member): member is [string, Json] => member[1] !== undefined))
}

export function textsIn(settings: AnySettings): SettingText[] {
  const texts: SettingText[] = []
  mapTexts(settings, (one) => void texts.push(one))
  return texts
}

export const isAddress = (role: Role) => 'schemes' in role
