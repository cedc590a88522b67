import { defineDatabase } from '../sql/definition.ts'

export const mysql = defineDatabase('mysql', ['mysql'])
