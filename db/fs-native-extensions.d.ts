declare module "fs-native-extensions" {
  /** Takes the operating system's exclusive lock on an open file. False if another holder has it. */
  export function tryLock(fd: number): boolean;
}
