import { Children, cloneElement, Fragment, isValidElement, type ReactNode } from "react";

type Props = { children?: ReactNode };

/** Inside an `<svg>`, `next/og` accepts only plain elements. This calls the components there, which use no hooks. */
export function expandComponents(nodes: ReactNode): ReactNode[] {
  return Children.toArray(nodes).flatMap((node) => {
    if (!isValidElement<Props>(node)) return [node];
    if (node.type === Fragment) return expandComponents(node.props.children);
    if (typeof node.type === "string") return [cloneElement(node, {}, ...expandComponents(node.props.children))];
    return expandComponents((node.type as (props: Props) => ReactNode)(node.props));
  });
}
