import type { DriverOptions } from '../definition.ts'
import { sqlDriver } from '../sql/driver.ts'
import { connect } from './connect.ts'

export const createDriver = ({ limits }: DriverOptions) =>
  sqlDriver(
    {
      name: 'postgres',
      identify: "select 'PostgreSQL ' || split_part(current_setting('server_version'), ' ', 1), current_user",
      connect,
    },
    limits,
  )
