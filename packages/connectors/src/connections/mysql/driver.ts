import type { DriverOptions } from '../definition.ts'
import { sqlDriver } from '../sql/driver.ts'
import { connect } from './session.ts'

export const createDriver = ({ limits }: DriverOptions) =>
  sqlDriver({ name: 'mysql', identify: "select concat('MySQL ', version()), current_user()", connect }, limits)
