/** Something wrong with a file, in words for the volunteer who will fix it. */
export interface Problem {
  line?: number;
  cause: string;
  fix: string;
  /** The file is used all the same. */
  isWarning?: boolean;
  /** Where the settings form shows the problem, such as "towns.0.name", and in what words. */
  field?: { key: string; message: string };
}
