// Tests flush many throwaway databases to disk. Importing this moves the temporary folder into memory, where that
// takes no time, unless TMPDIR is set or the system has no such folder with room to spare.
import { existsSync, statfsSync } from 'node:fs'

const FOLDER = '/dev/shm'
const ROOM_BYTES = 2 * 1024 ** 3

if (!process.env.TMPDIR && existsSync(FOLDER)) {
  const { bavail, bsize } = statfsSync(FOLDER)
  if (bavail * bsize >= ROOM_BYTES) process.env.TMPDIR = FOLDER
}
