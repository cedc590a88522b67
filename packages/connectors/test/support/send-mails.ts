// Tests each address among its arguments, and sends a mail to it. Node reads NODE_EXTRA_CA_CERTS only as it starts.
import { sendMail, testMail } from './mail-driver.ts'

const tryAddress = async (url: string) => ({ ...(await testMail(url)), accepted: (await sendMail(url)).accepted })
const outcomes = process.argv.slice(2).map((url) => tryAddress(url).catch(({ code, message }) => ({ code, message })))
console.log(JSON.stringify(await Promise.all(outcomes)))
