/** A reason not to start that the person can put right. It is printed as a sentence, with no stack. */
export class StartError extends Error {}

/** Says why the server cannot listen. An error that is not about the address is given back as it is. */
export function listenFailure(error: unknown, host: string, port: number): unknown {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return new StartError(`Port ${port} is in use. Stop the program that has it, or set PORT to another.`);
    case 'EACCES':
      return new StartError(`This user may not listen on port ${port}. Set PORT to 1024 or more.`);
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
    case 'EINVAL':
      return new StartError(`HOST must be an address of this computer, and "${host}" is not one.`);
    default:
      return error;
  }
}
