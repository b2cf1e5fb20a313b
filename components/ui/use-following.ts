import { type Dispatch, type SetStateAction, useState } from "react";

/** State that starts as the server's value, and takes the server's again whenever that changes. */
export function useFollowing<Value>(saved: Value): [Value, Dispatch<SetStateAction<Value>>] {
  const [value, setValue] = useState(saved);
  // Each refresh brings new objects, so they are compared by content.
  const content = JSON.stringify(saved);
  const [followed, setFollowed] = useState(content);
  if (followed !== content) {
    setFollowed(content);
    setValue(saved);
  }
  return [value, setValue];
}
