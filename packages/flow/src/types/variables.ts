import { type JsonObject, mapValues } from '../json.ts'
import { objectOf, type Type, typeOfValue } from './type.ts'

/** A variable may be given another value, so its type holds no choices. */
function withoutChoices({ enum: _, items, fields, ...type }: Type): Type {
  return {
    ...type,
    ...(items && { items: withoutChoices(items) }),
    ...(fields && { fields: mapValues(fields, withoutChoices) }),
  }
}

/** What `var.` reads. */
export const typeOfVariables = (variables: JsonObject | undefined): Type =>
  variables ? withoutChoices(typeOfValue(variables)) : objectOf()
