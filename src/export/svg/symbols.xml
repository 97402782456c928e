<defs>
<pattern id="hatching" width="24" height="24" patternUnits="userSpaceOnUse" patternTransform="rotate(28)">
<path stroke="#000" stroke-width=".8" d="M0 2h12M0 6h12M0 10h12M14 0v12M18 0v12M22 0v12M2 12v12M6 12v12M10 12v12M12 14h12M12 18h12M12 22h12"/>
</pattern>
<pattern id="water" width="20" height="10" patternUnits="userSpaceOnUse">
<path fill="none" stroke="#000" stroke-width=".7" d="M0 5q2.5-3 5 0t5 0t5 0t5 0"/>
</pattern>
<pattern id="pit" width="3" height="3" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<path stroke="#000" stroke-width="1.3" d="M0 1.5h3M1.5 0v3"/>
</pattern>
<g id="start" stroke="#000"><circle cx="10" cy="10" r="7.5" fill="#fff" stroke-width="1.6"/><path d="M7.5 5.5l7 4.5-7 4.5z" fill="#000" stroke="none"/></g>
<path id="stairs" fill="none" stroke="#000" stroke-width="1.8" d="M2 3h16M4 7h12M6 11h8M8 15h4M9.3 18.4h1.4"/>
<path id="goal" fill="#000" d="M10 2.5l2 5.3 5.6.3-4.4 3.5 1.5 5.4-4.7-3-4.7 3 1.5-5.4-4.4-3.5 5.6-.3z"/>
<path id="arrow" fill="#000" d="M10 2l6 8h-4.2v8h-3.6v-8h-4.2z"/>
<circle id="plate" cx="10" cy="10" r="10.5" fill="#fff" stroke="#000" stroke-width="1.6"/>
<g id="pillar" stroke="#000"><path d="M3 3h14v14h-14z" fill="#fff" stroke-width="1.8"/><circle cx="10" cy="10" r="3.8" fill="#000"/></g>
<path id="grass" fill="none" stroke="#000" stroke-width=".9" stroke-linecap="round" d="M8 15q-1-4-3.5-6M10 15v-9M12 15q1-4 3.5-6"/>
<path id="spikes" fill="#000" d="M2.5 9l3-7 3 7zM11.5 9l3-7 3 7zM7 18l3-7 3 7z"/>
<g id="secret"><circle cx="10" cy="10" r="8.5" fill="#fff" stroke="#000" stroke-width="1.4" stroke-dasharray="2.6 1.85"/><path fill="none" stroke="#000" stroke-width="2" stroke-linecap="round" d="M13 6.6c-2-2.4-6-1.6-6 1 0 3.2 6 1.6 6 4.8 0 2.6-4 3.4-6 1"/></g>
<g id="key" stroke="#000" stroke-width="1.6"><circle cx="7" cy="10" r="6.2" fill="#fff"/><path fill="none" d="M13.2 10h7M16.6 10v4M19.4 10v4"/></g>
<g id="gate" stroke="#000"><path fill="#fff" stroke="none" d="M1.5 6h17v8h-17z"/><path stroke-width="1" d="M0 10h20"/><path stroke-width="2" d="M3.5 5v10M7.8 5v10M12.2 5v10M16.5 5v10"/></g>
<circle id="tag" cx="10" cy="10" r="5.4" fill="#fff" stroke="#000" stroke-width="1"/>
<g id="lever" stroke="#000" stroke-width="1.6"><path fill="#fff" d="M1.5 7.5h11v11h-11z"/><path fill="none" d="M12.5 9l4.5-5"/><circle cx="17.2" cy="3.6" r="1.8" fill="#000"/></g>
<g id="ledge" stroke="#000"><path stroke-width="2.4" d="M0 1.5h20"/><path fill="#000" stroke="none" d="M10 4l6 7h-4v6h-4v-6h-4z"/></g>
<circle id="monster" cx="10" cy="10" r="7.6" fill="#000" stroke="none"/>
<circle id="elite" cx="10" cy="10" r="9.6" fill="none" stroke="#000" stroke-width="1.1"/>
<path id="ware" fill="#fff" stroke="#000" stroke-width="1.3" d="M10 1l9 9-9 9-9-9z"/>
<g id="coin" stroke="#000"><circle cx="10" cy="10" r="3.6" fill="#fff"/><path d="M10 8v4"/></g>
<g id="potion" stroke="#000" stroke-width="1.1" stroke-linejoin="round"><path fill="#fff" d="M8 3.5h4v4.5l4 8h-12l4-8z"/><path fill="#000" d="M6 12h8l2 4h-12z"/></g>
<g id="chest" stroke="#000" stroke-width="1.2"><path fill="#fff" d="M3 15.5v-7q0-3.5 3.5-3.5h7q3.5 0 3.5 3.5v7zM3 9.5h14"/><path fill="#000" d="M9 8.5h2v3h-2z"/></g>
<path id="hint" fill="#fff" stroke="#000" stroke-width="1.1" d="M5 4h10v12h-10zM7.5 7.5h5M7.5 10h5M7.5 12.5h3"/>
<path id="barrel" fill="#fff" stroke="#000" stroke-width="1.1" d="M6 3.5h8q3 6.5 0 13h-8q-3-6.5 0-13zM4.8 7.5h10.4M4.8 12.5h10.4"/>
<path id="pot" fill="#fff" stroke="#000" stroke-width="1.1" stroke-linejoin="round" d="M7 5h6l-1 2.5c4.5 2 3 6.5 .5 8.5h-5c-2.5-2-4-6.5 .5-8.5z"/>
<g id="lamp" stroke="#000"><circle cx="10" cy="10" r="2.4" fill="#fff"/><path d="M10 3.5v2.5M10 14v2.5M3.5 10h2.5M14 10h2.5M5.4 5.4l1.8 1.8M12.8 12.8l1.8 1.8M14.6 5.4l-1.8 1.8M7.2 12.8l-1.8 1.8"/></g>
<g id="keeper" stroke="#000" stroke-width="1.2" fill="#fff"><path d="M4 17q0-7 6-7t6 7z"/><circle cx="10" cy="6.5" r="3.5"/></g>
<path id="slab" fill="none" stroke="#000" stroke-width=".6" d="M2.5 2.5h15v15h-15zM3.2 18.1h14.9v-14.9"/>
<g id="mine" stroke="#000" stroke-width="1.2"><circle cx="10" cy="10" r="3.6" fill="#000"/><path d="M10 4v12M4 10h12M5.8 5.8l8.4 8.4M14.2 5.8l-8.4 8.4"/></g>
</defs>
