/** Loads a database's driver. People who only embed the game have none, so a missing one is explained. */
export async function loadDriver<Driver>(
  name: string,
  load: () => Promise<{ default: Driver }>,
): Promise<Driver> {
  try {
    return (await load()).default;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new Error(`The database driver "${name}" is not installed. Run: npm install ${name}`, {
      cause: error,
    });
  }
}
