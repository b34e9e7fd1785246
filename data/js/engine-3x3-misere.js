// tictactable: perfect 3x3-misere play, looked up in a table. It answers as GET /move does.
// Built from service/js/games/3x3-misere.js by `make js`.
var F="abcdefgh",j=(e,t)=>e|1<<t,$=(e,t)=>(e&1<<t)!==0;function G(e){let t=[];return n=>t[n]??=e(n)}var Pe=e=>Array.from(
{length:e},(t,n)=>n),je=G(e=>{let t=[];for(let n=0;e>>n!==0;n++)$(e,n)&&t.push(n);return t});function y(e){let t=0;for(let n=e;n!==
0;n&=n-1)t++;return t}function Be({rows:e,cols:t,lines:n,symmetries:o,places:r}){let s=e*t;return{rows:e,cols:t,count:s,
lines:n,symmetries:o,places:r,cells:Pe(s),everyCell:2**s-1,linesThrough:Pe(s).map(i=>n.filter(c=>$(c.cells,i))),linesOf:G(
i=>n.filter(c=>(c.cells&i)===c.cells))}}var Xe=({count:e},t,n)=>e*(t+1)+n,g=({count:e},t)=>t%e,W=({count:e},t)=>t<e?null:
Math.floor(t/e)-1;function De({symmetries:e},t){return e.reduce((o,r)=>{let s=o.findIndex((i,c)=>t[i]!==t[r[c]]);return s<
0||t[o[s]]<t[r[s]]?o:r}).map(o=>t[o]).join("")}var S={dial:[[0,"random"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],empties:["","#","*","-",".","?","_","b",
"blank","e","empty","n","~","\xB7","\u2022","\u2219","\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\u25FB","\u25FC",
"\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C","\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],["\u03C7","x"],[
"\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],["\u2718","x"],["\u274C","x"],["\u274E","x"],["\u2573","x"],["\u2613",
"x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","o"],["\u0585","o"],["\u25CB",
"o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}","o"],["null",""],["none",
""],["nil",""],["undefined",""],["nan",""],["na",""],["<na>",""]]};var Y=class extends Error{static name="TictactableError";constructor(t,n,o){super(n),this.name="TictactableError",this.code=
t,Object.assign(this,o)}};function m(e,t,n){throw new Y(e,t,n)}var J={problem:"no_move",index:null};var x={X:"O",O:"X"},A=(e,t)=>m("impossible_board",t,{problem:e}),ge=({X:e,O:t})=>`X has ${y(e)} mark${y(e)===1?"":"s"} a\
nd O has ${y(t)}`;function It(e,t){let n=["X","O"].filter(o=>e.linesOf(t[o]).length>0);return n.length>1&&A("both_have_l\
ines","X and O both have a line, but the first line ends the game."),n[0]}function Fe({grid:e,lineWins:t},n,o,r){let s=y(
n.X)-y(n.O);Math.abs(s)>1&&A("uneven_marks",`${ge(n)}, but the players take turns.`);let i=It(e,n),c=o??x[i]??r??"X";s>0&&
(c="X"),s<0&&(c="O");let a=s===0?c:x[c],f=!i&&y(n.X|n.O)<e.count;if(o&&o!==c&&A("wrong_first",`${ge(n)}, so ${c} started\
, not ${o}.`),i===a){let l=t?"had won":"had made a line";A("moved_after_end",`${x[a]} moved after ${a} ${l}.`)}return r&&
r!==a&&f&&A("wrong_turn",`${ge(n)}, and ${c} started, so ${a} is to move, not ${r}.`),c==="O"&&!o&&!r&&A("first_needed",
"O must have started. If so, pass first=O."),a}function Ge(e,t){return{...e,...t,grid:Be(t.grid)}}var We={position(e,t,n,o){let r=this.sideToMove(e,t,n),s=e[x[r]];return this.
grid.linesOf(s).reduce((i,c)=>i&c.cells,this.grid.everyCell)===0&&A("separate_lines",`${x[r]} has lines with no cell in \
common.`),this.ordered({turn:r,mover:e[r],last:s,order:void 0},o)},sideToMove(e,t,n){return Fe(this,e,t,n)},ordered(e,t){
return t&&m("bad_parameter","This game has no order. Leave it out."),e},moves(e){return Q(this.grid,e)},source:()=>null,
moveKeys:()=>null,play(e,t){let n=this.source(e,t),o=n===null?e.mover:e.mover-j(0,n),r=g(this.grid,t),s=e.order&&[...e.order.
filter(i=>i!==n),r];return{turn:x[e.turn],mover:e.last,last:j(o,r),order:s}},ending(e){let t=this.grid.linesOf(e.last);return t.
length>0?{winner:this.lineWins?x[e.turn]:e.turn,line:this.grid.cells.filter(n=>t.some(o=>$(o.cells,n)))}:Q(this.grid,e).
length>0?null:{winner:null,line:[]}},threats(e){let t=new Map;for(let n of this.moves(e)){let[o]=this.grid.linesOf(this.
play(e,n).last);o&&t.set(g(this.grid,n),o)}return t},forks(e){let t=this.moves(e).filter(n=>{let o=this.play(e,n);return!this.
ending(o)&&this.threats(M(o)).size>1});return this.grid.cells.filter(n=>t.some(o=>g(this.grid,o)===n))},liking(e){let{grid:t}=this,
n=this.threats(M(e));return({action:o})=>{let r=g(t,o),s=t.linesThrough[r].length;return n.has(r)?t.lines.length+s:s}}};
function M({turn:e,mover:t,last:n,order:o}){return{turn:x[e],mover:n,last:t,order:o}}function Q(e,{mover:t,last:n}){return je(
e.everyCell-t-n)}function Z(e,{turn:t,mover:n,last:o}){let r=s=>$(n,s)?t:$(o,s)?x[t]:".";return e.cells.map(r).join("")}var E=31,be=2-E,Rt=E-1,Ct=E-3,ye=e=>Math.sign(e)-e;function He(e,t){let n=Pt(t.gapsByScore),o=jt(e),r=s=>n.get(o(s))??0;
return t.omitsPlainScores?Bt(e,r):r}function Pt(e){let t=new Map;for(let[n,o]of e){let r=0;for(let s of o)r+=s,t.set(r,n)}
return t}function jt({count:e,symmetries:t}){let n=G(r=>{if(r===0)return t.map(()=>0);let s=31-Math.clz32(r);return n(r-
(1<<s)).map((i,c)=>i+3**t[c][s])}),o=(r,s)=>r.reduce((i,c)=>i*(e+1)+s[c]+1,0);return({mover:r,last:s,order:i})=>{let[c,a]=[
n(r),n(s)],f=1/0;for(let l=0;l<t.length;l++){let u=i?o(i,t[l]):c[l]+2*a[l];f=Math.min(f,u)}return f}}function Bt(e,t){let n=G(
o=>Xt(e,o));return function o(r){let{mover:s,last:i}=r,[c,a]=[n(s),n(i)];if(a.hasLine)return-E;if(c.threats&~i)return Rt;
let f=a.threats&~s;if(y(f)>1)return be;if(f)return ye(o({mover:i,last:s|f}));let l=0;for(let u of c.pairs)if(!(u&i)){if(u&
l)return Ct;l|=u}return t(r)}}function Xt(e,t){let n={hasLine:!1,threats:0,pairs:[]};for(let o of e.lines){let r=o.cells&
~t,s=y(r);s===0&&(n.hasLine=!0),s===1&&(n.threats|=r),s===2&&!n.pairs.includes(r)&&n.pairs.push(r)}return n}function ee(e,t){let n=b(v(e,t),r=>r.score);if(n.length===1)return n[0].action;let o=b(n,e.liking(t));return b(o,r=>H(e,
t,r.action))[0].action}function v(e,t){return e.moves(t).map(n=>({action:n,score:ye(e.scoreOf(e.play(t,n)))}))}function H(e,t,n){
let o=e.play(t,n);if(e.ending(o))return 0;let r=Math.sign(e.scoreOf(o));return v(e,o).filter(({score:s})=>be<s&&Math.sign(
s)<r).length}var I=e=>E-Math.abs(e);function R(e){return e===0?"draw":e>0?"win":"loss"}function b(e,t){if(e.length===1)return e;
let n=e.map(t),o=Math.max(...n);return e.filter((r,s)=>n[s]===o)}var T=e=>e.map(t=>t.action);var Dt={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},Oe=2**32,Ft=4,Gt=[0,2,6,8];function te(e,{position:t,level:n,
seed:o}){if(n==="perfect"&&o===null)return ee(e,t);let r=[o%Oe,Math.floor(o/Oe),t.mover,t.last],s=o===null?Math.floor(Math.
random()*Oe):Ve(r),i=Ht(e,t,typeof n=="number"?Wt(n,s):n);return i[s%i.length]}function Wt(e,t){let n=S.dial.findIndex(([
c],a)=>a>0&&e<=c),[[o,r],[s,i]]=S.dial.slice(n-1);return Ve([t])%(s-o)<e-o?i:r}function Ht(e,t,n){if(n==="danbot")return Vt(
e,t);let o=({score:c})=>I(c)<=Dt[n]?c:0,r=b(v(e,t),o);if(n!=="ruthless")return T(r);let s=b(r,c=>H(e,t,c.action)),[i]=b(
s,e.liking(t));return[i.action]}function Vt(e,t){let n=e.moves(t),o=[...e.threats(t).keys()],r=[...e.threats(M(t)).keys()];
for(let s of[o,r,[Ft],Gt]){let i=n.filter(c=>s.includes(c));if(i.length>0)return i}return n}function Ve(e){let t=0;for(let n of e)
t=t+n+2654435769>>>0,t=Math.imul(t^t>>>16,2246822507),t=Math.imul(t^t>>>13,3266489909),t=(t^t>>>16)>>>0;return t}var B=(e,t)=>({reason:e,explanation:t});function ne(e,t,n,o){let r=g(e.grid,n),s=e.play(t,n),[i]=e.grid.linesOf(s.last),
{reason:c,place:a}=qt(e.grid,t,r),f=`Takes ${a}square ${r+1}`;if(!e.lineWins)return B(c,i?`${f}, which makes a line and \
loses.`:`${f}.`);if(i)return B("win",`Completes the ${i.name}.`);let l=x[t.turn],u=e.threats(M(t)).get(r);if(u)return B(
"block",`Blocks ${l}'s ${u.name}.`);let d=[...e.threats(M(s)).keys()].sort((w,h)=>w-h);if(d.length>1)return B("fork",`Fo\
rks, threatening to win at ${V(d)}.`);let p=e.forks(M(t));return!o&&p.length>0?B("block_fork",`Guards against ${l}'s for\
k at ${V(p)}.`):B(c,`${f}.`)}function qt({places:e,count:t},n,o){let s=e[o]==="corner"&&$(n.last,t-1-o)?"opposite_corner":
e[o],i={center:t%2?"the centre, ":"a middle cell, ",opposite_corner:"the opposite corner, ",corner:"a corner, ",edge:"an\
 edge, "};return{reason:s,place:i[s]??""}}function V(e){return`square ${xe(e.map(t=>t+1))}`}function xe(e){return e.length>
1?`${e.slice(0,-1).join(", ")} or ${e.at(-1)}`:`${e[0]}`}function ze(e,t){let{position:n}=t,{board:o,turn:r,status:s,winner:i,line:c}=qe(e,n),a={game:e.name,board:o,canonical:De(
e.grid,o),turn:r,status:s,winner:i,line:c,outcome:null,plies:0,move:null,after:null,best_moves:[],safe_moves:[],moves:[],
continuation:[]};if(n.order&&(a.order=n.order),s!=="playing")return a;let f=v(e,n);a.continuation=Yt(e,n);let l=zt(f,a.continuation[0]);
a.moves=l.map(p=>Kt(e,n,p)),a.outcome=a.moves[0].outcome,a.plies=a.moves[0].plies,a.best_moves=T(b(f,p=>p.score)),a.safe_moves=
T(b(f,p=>Math.sign(p.score)));let u=te(e,t),d=e.play(n,u);return a.move=Ut(e,n,u,a.moves[T(l).indexOf(u)]),a.after=qe(e,
d),d.order&&(a.after.order=d.order),a}function qe(e,t){let n=Z(e.grid,t),o=e.ending(t);if(!o)return{board:n,turn:t.turn,
status:"playing",winner:null,line:[]};let{winner:r,line:s}=o;return{board:n,turn:null,status:r?"won":"drawn",winner:r,line:s}}
function zt(e,t){let n=e.find(r=>r.action===t),o=e.filter(r=>r!==n);return[n,...o.sort((r,s)=>s.score-r.score)]}function Kt(e,t,{
action:n,score:o}){let r=R(o),s=r==="draw"?e.drawPlies(t):I(o),i={index:g(e.grid,n),outcome:r,plies:s,traps:H(e,t,n)};return Object.
assign(i,e.moveKeys(t,n))}function Ut(e,t,n,{index:o,outcome:r,plies:s,traps:i}){let{reason:c,explanation:a}=ne(e,t,n,r===
"loss"),[f,l]=[Math.floor(o/e.grid.cols),o%e.grid.cols],u={index:o,square:o+1,row:f,col:l,outcome:r,plies:s,traps:i,reason:c,
explanation:a};return Object.assign(u,e.moveKeys(t,n))}function Yt(e,t){let n=[],o=new Set,r=({turn:i,mover:c,last:a,order:f})=>`${i}\
 ${c} ${a} ${f}`,s=t;for(;!e.ending(s)&&!o.has(r(s));){o.add(r(s));let i=ee(e,s);n.push(i),s=e.play(s,i)}return n}var _e={"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0,"4x4":!1,"4x4-k3":!1};var Qt=/[\x1c-\x1f\x85\ufeff]/g,oe=e=>e.replace(Qt," "),q=e=>oe(e).trim();var Zt=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,en=3,tn=25,nn=20,on=e=>Object.hasOwn(_e,e),Ke=e=>_e[e]??
!1;function re(e){let t=q(String(e)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),n=Zt.exec(t);if(!n)return on(
t)?t:null;let[o,r]=[Number(n[1]),Number(n[2])],s=Math.min(o,r),i=Number(n[3]??s),c=!!n[4];return!(Math.min(o,r,i)>=en&&i<=
Math.max(o,r))||o*r>(c?nn:tn)?null:`${o}x${r}${i===s?"":`-k${i}`}${c?"-misere":""}`}function Ue(e){let[,t,n]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.
exec(e)??[null,3,3];return{rows:Number(t),cols:Number(n)}}var rn=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var sn=/\p{Cs}/gu;function we(e){let t=e,n=!1,o,r;for(let i=0;i<=4&&([o,r]=cn(t),o.trim()==="\uDC00");i++)n="([{".includes(
r[0][0]),t=r[0].slice(1,-1);let s=i=>r[i.charCodeAt(0)-56320];return{text:o,restore:i=>i.replace(sn,s),inBrackets:n}}var Ye=e=>/^\p{Cs}+$/u.
test(e);function cn(e){let t=[],n="",o=0,r=0,s=0;for(let i of e.matchAll(rn)){let[c,a,f]=i;if(o===0&&(r=i.index),a&&o++,
f&&o--,o<0)break;o===0&&(n+=e.slice(s,r)+String.fromCharCode(56320+t.length),s=i.index+c.length,t.push(e.slice(r,s)))}return[
n+e.slice(s),t]}var an=new Map(S.synonyms),fn=32,ln=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/(?!\d)\p{Nd}/gu,hn],
[/\r\n?|(\\r)?\\n/g,`
`]],un=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
mn=/^b(?='[^']*'$)/,dn=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,pn=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,O=e=>Array.
isArray(e)||ArrayBuffer.isView(e),N=e=>e.trim()==="",se=e=>[...e].length,ie=e=>e.match(/\S+/g)??[];function hn(e){let t=0;
for(;/\p{Nd}/u.test(String.fromCodePoint(e.codePointAt(0)-t-1));)t++;return t%10}function k(e){let t=e.normalize("NFKC");
for(let[n,o]of ln)t=t.replace(n,o);return t=oe(t).toLowerCase(),/[(\x1b]/.test(t)?t.replace(un,"$1"):t}function L(e){let t=$e(
$e(k(e).trim().replace(mn,"")).trim()).trim(),n=pn.test(t)&&Number(t.replace(",","."));return Number.isInteger(n)?String(
BigInt(n)):an.get(t)??t}var $e=e=>dn.test(e)?e.slice(1,-1):e;function Se(e){let t=O(e)&&e.length===1?e[0]:e;return Object(
t)===t?null:String(t)}function Je(e){let t=typeof e=="string"?gn($e(oe(e))):e,n=O(t)&&t.length===3?Array.from(t,Se):[],o=a=>a!==
null&&se(a)<=fn,r=n.filter(o).map(L),[s,i,c]=r;if(new Set(r).size===3&&s&&i)return{x:s,o:i,empty:c};m("bad_parameter","m\
arks must be three different symbols, for X, O and empty, such as 1,2,0.")}function gn(e){return e.includes(",")?e.split(
","):se(e)===3?[...e]:ie(e)}var bn=["01234567","12345678",F],yn=6,Qe=(e,t)=>e.trim().length>t&&/^[-=_~*#+|: ]+$/.test(e)&&/[-=_~*#]{2}|\+/.test(e),On=(e,t)=>Qe(
e,t)||N(e)&&e.length!==t;function*Ze(e,t){if(t.length<=e.rows)return yield t;let n=new Set(t.filter(s=>On(s,e.cols))),o=(...s)=>t.
filter(i=>s.includes(i)||!n.has(i)),r=o();if(yield r,r.length<e.rows&&n.size<=yn)for(let s of n)for(let i of n)yield o(s,
i);yield xn(e,t),yield _n(e,r)}function xn(e,t){let n=[[]];for(let r of t)Qe(r,e.cols)?n.push([]):n[n.length-1].push(r);
let o=[];for(let r of n.filter(s=>s.length>0)){let s=r.filter(i=>/[^ |]/.test(i));if(s.length>1)return[];o.push(s[0]??r.
pop())}return o}function _n(e,[t="",...n]){let o=n.map(i=>i.trimStart()),r=(i,c)=>bn.some(a=>a.slice(0,c)===i),s=o.map(i=>i[0]).
join("");return!r(t.replace(/[\s|]/g,""),e.cols)||!r(s,e.rows)?[]:o.map(i=>i.replace(/^.[ :]?/,""))}var wn=`,;|	/:\\
`,$n=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*et(e,t,n){let o=Me(k(t),`
`),{text:r,restore:s,inBrackets:i}=we(o),c=r.split(`
`).length;(i||c===1||c>=e.count)&&(yield*ce(e,[o],n));for(let a of Sn(e,r))a.length===e.rows&&(yield*ce(e,a.map(s),n))}function*Sn(e,t){
t.includes(`
`)&&(yield*Ze(e,Me(t,`
`).split(`
`)));for(let n of $n)yield*Object.values(tt(t,n));yield ie(t),Ye(t)&&(yield[...t])}function*ce(e,t,n){let o=t.map(we),r=o.
map(({text:s})=>Mn(s,n));for(let s of Object.keys(r[0]))r.every(i=>i[s]?.length===e.count/t.length)&&(yield o.flatMap(({
restore:i},c)=>r[c][s].map(i).map(L)))}function Mn(e,t){let n={};for(let i of wn)Object.assign(n,tt(e,i));let r=n["| aro\
und"]?.length===1?n["| around"][0]:e;e===`|${r}|`&&r.length>1&&r.includes(" ")&&delete n["|"],n.underlined=n["|"]?.map(i=>Me(
i,"_"));let s=ie(r);if(s.length>1&&(n.spaces=s),s.length===1&&(n.trimmed=[...s[0]],n.words=En(s[0],t)),!/[\t\n]/.test(r)){
n.characters=[...r];let i=n.characters.filter((a,f)=>f%2===0),c=n.characters.filter((a,f)=>f%2===1);c.every(N)&&(n.evens=
i),i.every(N)&&(n.odds=c)}return n}function En(e,t){let n=[],o=e;for(;o;){let[r]=o,s=t.find(i=>o.startsWith(i))||r;n.push(
s),o=o.slice(s.length)}return n}function tt(e,t){if(!e.includes(t))return{};let n=e.split(t),o={[t]:n},[r,...s]=n,i=[...n],
c=i.pop();return N(c)&&!i.includes(c)&&(o[`${t} after`]=i),t==="|"&&N(r)&&(s.includes(r)||(o["| before"]=s),N(c)&&(o["| \
around"]=n.slice(1,-1))),o}function Me(e,t){let n=0,o=e.length;for(;e[n]===t;)n++;for(;e[o-1]===t;)o--;return e.slice(n,
o)}var nt=2e3,Tn=[...S.empties,"0"],kn=/^[XO.]*$/,An="A cell is a list or an object. Send one symbol.",Nn="Pass marks, its \
symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.",X=e=>m("bad_board",e);function ve({rows:e,cols:t,count:n}){
let o="XX..O".padEnd(n,".");X(`A board is ${n} cells or ${e} rows of ${t}, empty ones too: text such as ${o}, or a list.`)}
function ot(e,t,n){let o=typeof t=="string"&&t.length===e.count&&kn.test(t);if(!n&&o)return Te(t);let r=[...Rn(e,t,n)];r.
length===0&&ve(e);let s=[...new Set(r.flatMap(c=>Ln(c,n)))];if(s.length===0){let c=[...new Set(r[0])].map(a=>JSON.stringify(
a.slice(0,30)));X(`The board has ${c.join(", ")}. ${Nn}`)}let i=s.filter(c=>Ee(c)<=1);return i.length>1&&X(`The board ca\
n be read as ${i.join(" or ")}. Send one.`),Te(s.sort((c,a)=>Ee(c)-Ee(a))[0])}function Te(e){let t={X:0,O:0};for(let n=0;n<
e.length;n++)e[n]==="X"&&(t.X=j(t.X,n)),e[n]==="O"&&(t.O=j(t.O,n));return t}function Ee(e){let{X:t,O:n}=Te(e);return Math.
abs(y(t)-y(n))}function Ln(e,t){let n=[t??{x:"x",o:"o"}];!t&&!e.includes("o")&&n.push({x:"x",o:"0"});let o=t?[t.empty]:Tn;
return n.flatMap(({x:r,o:s})=>{let i=a=>e.every((f,l)=>[r,s,a(l)].includes(f));return o.some(a=>i(()=>a))||In(e,r,s).some(
a=>i(f=>String(a+f)))?e.map(a=>".XO"[1+[r,s].indexOf(a)]).join(""):[]})}function In(e,t,n){return t==="x"&&n==="0"&&!e.every(
o=>/^[012]$/.test(o))?[1]:[t,n].some(o=>/^\d+$/.test(o))?[]:[0,1]}function Rn(e,t,n){let o=["-1",...Object.values(n??{})].
sort((i,c)=>c.length-i.length),r=t;for(let i=0;i<4&&O(r)&&r.length===1;i++)r=r[0];if(typeof r=="string"||Number.isSafeInteger(
r))return et(e,ae([r])[0],o);if(Number.isInteger(r)&&X("So long a number may have been rounded. Send the board as text."),
O(r)||ve(e),r.length===e.count)return[ae(r).map(L)];r.length!==e.rows&&ve(e);let s=[...r];return s.every(i=>O(i)&&i.length===
e.cols)?[ae(s.flatMap(i=>[...i])).map(L)]:ce(e,ae(s).map(k),o)}function ae(e){let t=0;return Array.from(e,n=>{let o=Se(n)??
X(An);return t+=typeof n=="string"||O(n)?se(o):1,t>nt&&X(`Send at most ${nt} characters.`),o})}var Cn=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,Pn=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
jn=/(?<![\w.])(\d{1,4})\.(?!\d)/,ke=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function rt(e,{grid:{rows:t,cols:n},hasSlides:o}){
let r=Bn(it(e));return t*n<=9&&!o&&/^0*[1-9]\d+$/.test(r)?[...r].join(" "):Dn(r,Math.max(t,n))?r.replace(ke,"($1,$2)"):r}
function st(e){return it(e).replace(/^\d{1,4}\.\s+/,"")}function it(e){return e.replace(Cn,"").replace(Pn,"$1").trim()}function Bn(e){
let[t,...n]=e.split(jn),o=n.filter((i,c)=>c%2===0),r=n.filter((i,c)=>c%2===1).map(Xn),s=o.every((i,c)=>Number(i)===c+1);
return o.length>0&&s&&r.every(Boolean)&&!t?r.join(" "):e}function Xn(e){return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(e)?.[0]??
""}function Dn(e,t){let n=[...e.matchAll(ke)].flatMap(([,s,i])=>[s,i]),o=n.slice(0,6);return n.length>2&&new Set(o).size<
o.length&&Math.max(...o)<=t&&!/\d/.test(e.replace(ke,""))}var ct=2e3,at=2e5,Ne=200,Fn=["player","mark","side","turn"],Gn=["index","cell","square","action","move","position","to"],
fe="Write a cell such as 4, (1,1) or b2.",Ae=/[-+]?\d{1,9}(?:\.\d{0,20})?/.source,ft=`[a-np-wyz]\\d{1,2}|${Ae}`,Wn=`[([]\
\\s*(${Ae})(?:\\s*,\\s*|\\s+)(${Ae})\\s*[)\\]]`,ut=new RegExp(`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${Wn}|(${ft})(?:-(${ft}))\
?)`),Hn=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,Vn=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,
qn=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,D=e=>typeof e=="object"&&e!==null&&!O(e),mt=e=>e==="x"||e==="o"?e.toUpperCase():
null;function K(e,t){let n=[];for(let o of typeof e=="string"?zn(e,t):dt(e))n.push(o),n.length>ct&&m("too_large",`Over ${ct}\
 moves came. Send fewer.`);return n}function*dt(e){let t=D(e)||Number.isInteger(e)?[e]:e;O(t)||m("bad_parameter","Moves \
come as a list such as [4, 1, 0].");for(let[n,o]of t.entries())yield z(o)??m("bad_move",`Move ${n+1} is not one move. ${fe}`,
J)}function*zn(e,t){e.length>at&&m("too_large",`Over ${at} characters came. Send fewer.`);let n=k(e).trim();if(/^[([{].*["']/s.
test(n))return yield*dt(Kn(n));let o=rt(Un(n),t);for(;o;){let r=pt(o),s=r&&Hn.exec(o.slice(r.text.length));s||m("bad_par\
ameter",`'${o.slice(0,30)}' is not a move. ${fe}`),yield r,o=o.slice(r.text.length+s[0].length)}}function Kn(e){let t={"\
'":'"',"(":"[",")":"]",none:"null"};try{return JSON.parse(e.replace(/['()]|none/g,n=>t[n]))}catch{m("bad_parameter","Thi\
s is not a list of moves. Close each quote and bracket.")}}function Un(e){let t=qn.exec(e);return t&&!Vn.test(e)?t[1]:/^[([].*[)\]]$/s.
test(e)&&!ut.test(e)?e.slice(1,-1):e}function z(e){if(D(e))return Yn(e);let t=O(e)&&e.length===2?`(${e})`:String(e);if(t.
length>Ne)return null;let n=st(k(t)),o=pt(n);return o?.text===n?o:null}function Yn(e){let t=Object.entries(e).filter(([,
u])=>u!=null),n=Object.fromEntries(t.map(([u,d])=>[u.toLowerCase(),d])),o=n.col??n.column,r="row"in n&&o!==void 0,s=r?null:
Gn.find(u=>u in n),i=r?[n.row,o]:n[s],c=D(i)?null:z(i),a=s==="action"?void 0:n.source??n.from,f=a===void 0?c?.source:!D(
a)&&z(a);if(!c||a!==void 0&&!f)return null;let l=Fn.map(u=>mt(L(String(n[u])))).find(Boolean);return{...c,source:f,base:s===
"square"?1:c.base,player:l??c.player}}function pt(e){let t=ut.exec(e);if(!t)return null;let[n,o,r,s,i,c]=t,a={text:n,player:mt(
o)};if(r)return{...a,numbers:[r,s].map(Number)};if(!c)return{...a,...lt(i)};let[f,l]=[i,c].map(lt);return f.base!==l.base?
null:l.base?{...a,...l,source:f}:{...a,numbers:[i,c].map(Number),isHyphenated:!0}}function lt(e){if(!isNaN(e))return{numbers:[
Number(e)]};let t=e.charCodeAt(0)-97+1;return{numbers:[Number(e.slice(1)),t],base:1}}var Jn=4,Qn=/(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;function gt(e){let t=typeof e=="strin\
g"?Zn(e):e;return O(t)&&t.length===1&&([t]=t),D(t)&&(t=Object.fromEntries(Object.entries(t).map(([n,o])=>[n,ht(o)]))),z(
ht(t))??m("bad_move",`That is not one move. ${fe}`,J)}function Zn(e){if(!/^\s*[[{].*["']/s.test(e))return e;try{return JSON.
parse(e.includes('"')?e:e.replaceAll("'",'"'))}catch{return e}}function ht(e){if(typeof e!="string"||e.length>Ne)return e;
let t=k(e).trim();for(let n=0;n<Jn;n++)/^(\[.*\]|\(.*\))$/s.test(t)&&(t=t.slice(1,-1).trim());return t.replace(Qn,"($1,$\
2)")}function ue(e,t,n,o){let{position:r,fault:s,details:i}=bt(e,t,n,o);if(!s)return r;let c=n.length===1&&me(n[0],o,e).action!==
null,a=` Every move is legal if cells count from ${o?"0, as moves":"1, as squares"}.`;m("bad_move",c||bt(e,t,n,1-o).fault?
s:s+a,i)}function bt(e,t,n,o){let r=t;for(let[s,i]of n.entries()){let{action:c,fault:a,details:f}=U(e,r,i,o);if(a)return{
fault:`Move ${s+1}: ${a}`,details:{...f,moveNumber:s+1}};r=e.play(r,c)}return{position:r}}function U(e,t,n,o,r=!1){let{rows:s,
cols:i,count:c}=e.grid,{index:a,source:f,action:l}=me(n,o,e),u=(h,P)=>({fault:P,details:{problem:h,index:l===null?null:a}}),
d=h=>r?"":` ${h} ${Z(e.grid,t)}`,p=r?"That":`'${n.text}'`;if(e.ending(t))return u("game_over",`The game is over${d("at")}\
.`);if(n.player&&n.player!==t.turn)return u("out_of_turn",`${t.turn} is to move, not ${n.player}.`);if(l===null){let h=he=>he-
1+o,P=`${o} to ${h(c)}, (${o},${o}) to (${h(s)},${h(i)})`;return u("off_board",`${p} is not a cell. Give one from ${P} o\
r a1 to ${F[i-1]}${s}.`)}let w=f===void 0||f===e.source(t,l);return e.moves(t).includes(l)&&w?{action:l}:$(t.mover|t.last,
a)?u("not_allowed",`${eo(e,a,n,o)} is taken${d("on")}.`):u("not_allowed",`${p} is not legal${d("on")}. ${e.rule}`)}function eo({
grid:e,hasSlides:t},n,o,r){let s=o.base??r,[i,c]=[Math.floor(n/e.cols),n%e.cols];return o.numbers.length===1||t&&o.isHyphenated?
`${s?"Square":"Index"} ${n+s}`:o.base?`Cell ${F[c]}${i+1}`:`Row ${i+s}, column ${c+s}`}function me(e,t,{grid:n,hasSlides:o}){
let r=o&&!e.source?to(e,t,n):e,s=le(r,t,n),i=r.source&&le(r.source,t,n);return s===null||i===null?{index:s,source:i,action:null}:
{index:s,source:i,action:o&&r.source?Xe(n,i,s):s}}function to(e,t,n){let o=(c,a)=>({...e,source:{numbers:[c]},numbers:[a]});
if(e.isHyphenated)return o(...e.numbers);let[r]=e.numbers,s=W(n,r);return!t&&!e.base&&e.numbers.length===1&&Number.isInteger(
s)&&s<n.count&&s!==g(n,r)?o(s,g(n,r)):e}function le(e,t,{rows:n,cols:o}){let r=e.numbers.map(a=>a-(e.base??t)),s=(a,f)=>Number.
isInteger(a)&&a>=0&&a<f;if(r.length===1)return s(r[0],n*o)?r[0]:null;let[i,c]=r;return s(i,n)&&s(c,o)?i*o+c:null}var no=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],oo=["first","game",
"squares"],Le=["X","O"],yt=S.dial.at(-1)[0],C=e=>e==null,_=e=>C(e)||e==="";function Ot(e){let t=typeof e=="object"?"":q(
String(e));return/^\d{1,16}(\.0)?$/.test(t)?Number(t):NaN}function Ie(e,t,n){let o=n??{};wt(e,o),$t(o,no);let r=io(o.seed);
St(e,o.game);let s=de(Le,"first",o.first),i=de(Le,"turn",o.turn),c=_(o.marks)?null:Je(o.marks),a=so(e,o.level),f=_(o.order)?
null:co(o.order,e);[t,o.moves,o.squares,o.play,o.play_square].every(C)&&m("bad_board","board or moves is required.");let l=C(
t)?{X:0,O:0}:ot(e.grid,t,c),{moves:u,base:d}=pe(o,e),p=_t(e,l,s,i,f,u[0]?.player),w=ue(e,p,u,d),h=ro(e,w,o);return h===null?
{position:w,level:a,seed:r}:{position:e.play(w,h),level:a,seed:r,played:{before:w,action:h}}}function xt(e,t,n){let o=n??
{};wt(e,o),$t(o,oo),St(e,o.game);let{squares:r}=o;C(t)&&(C(r)||typeof r=="boolean")&&m("bad_parameter","Pass the game's \
moves, such as [4, 1, 0].");let s=de(Le,"first",o.first),{moves:i,base:c}=pe({moves:t,squares:r},e);return{start:_t(e,{X:0,
O:0},s,null,null,i[0]?.player),moves:i,base:c}}function ro(e,t,{play:n,play_square:o}){if(C(n)&&C(o))return null;!_(n)&&
!_(o)&&m("bad_parameter","Send either play, from 0, or play_square, from 1.");let r=_(o)?0:1,{action:s,fault:i,details:c}=U(
e,t,gt(r?o:n),r,!0);return i?m("bad_move",i,c):s}function pe({moves:e,squares:t},n){return typeof t=="boolean"?{moves:K(
e??[],n),base:Number(t)}:_(t)?{moves:K(e??[],n),base:0}:(_(e)||m("bad_parameter","Send either moves, from 0, or squares,\
 from 1."),{moves:K(t,n),base:1})}function _t(e,t,n,o,r,s){try{return e.position(t,n,n||o?o:s,r)}catch(i){if(i.code!=="i\
mpossible_board")throw i;return e.position(t,n,o,r)}}function wt(e,t){if(typeof t=="object")return;let n=String(t).trim().
toLowerCase(),o=e.levels.find(s=>s===n),r=o?`{ level: "${o}" }`:`{ turn: "${n==="x"?"X":"O"}" }`;m("bad_parameter",`The \
second argument is an object of options. Pass one such as ${r}.`)}function $t(e,t){let n=o=>t.includes(o)||o.startsWith(
"_");Object.keys(e).every(n)||m("bad_parameter",`Options come as an object, and the valid names are ${t.join(", ")}.`)}function so(e,t){
if(_(t))return"perfect";let n=Ot(t);return n<=yt?n:de(e.levels,"level",t,`, or a whole number from 0 to ${yt}`)}function io(e){
if(_(e))return null;let t=Ot(e);return Number.isSafeInteger(t)||m("bad_parameter",`seed must be a whole number from 0 to\
 ${Number.MAX_SAFE_INTEGER}.`),t}function co(e,t){try{let n=K(e,t).map(o=>o.source?null:le(o,0,t.grid));if(!n.includes(null))
return n.length>0?n:null}catch(n){if(n.code==="too_large")throw n}m("bad_parameter",`order must list cells from 0 to ${t.
grid.count-1}, such as 4,0,8.`)}function St(e,t){if(_(t))return;let n=re(t);if(n===e.name)return;m(n?"no_table":"bad_par\
ameter",`This engine has only ${e.name}. Ask the service for others.`)}function de(e,t,n,o=""){if(_(n))return null;let r=typeof n==
"string"?q(n).toLowerCase():null,s=e.find(i=>i.toLowerCase()===r);return s||m("bad_parameter",`${t} must be one of ${e.join(
", ")}${o}.`),s}var Re=3;function vt(e,{start:t,moves:n,base:o}){let r=e.ending(ue(e,t,n,o)),s=t,i=n.map(c=>{let a=s,{action:f}=U(e,a,c,
o);return s=e.play(a,f),Ce(e,a,f)});return r?{moves:i,status:r.winner?"won":"drawn",winner:r.winner}:{moves:i,status:"pl\
aying",winner:null}}function Ce(e,t,n){let o=v(e,t),r=b(o,u=>u.score),s=r[0].score,{score:i}=o.find(u=>u.action===n),c=u=>R(
u)!==R(s),a=uo(e.grid,T(r)),f=i===s?"best":"safe",{explanation:l}=ne(e,t,n,i<0);return c(i)?(f="mistake",l=`${fo(e,t,n,s,
i)}; play ${a} instead.`):s<0?l=`The game was already lost${f==="best"?"":`, though ${a} holds out longer`}. ${l}`:f==="\
safe"&&(l=`${l.slice(0,-1)}, but ${a} wins sooner.`),{player:t.turn,index:g(e.grid,n),grade:f,best_moves:T(r),explanation:l,
outcome_before:R(s),outcome_after:R(i),chance:o.some(u=>c(u.score)),kind:f==="mistake"?ao(e,t,e.play(t,n)):null,...e.moveKeys(
t,n)}}function ao(e,t,n){return e.scoreOf(t)===E-1?"missed_win":e.scoreOf(n)===E-1?"missed_block":Mt(e,t)?"missed_fork":
Mt(e,n)?"allowed_fork":"other"}function Mt(e,t){return!e.lineWins||e.scoreOf(t)!==E-Re?!1:b(v(e,t),o=>o.score).some(({action:o})=>e.
threats(M(e.play(t,o))).size>1)}function fo(e,t,n,o,r){if(e.ending(e.play(t,n))?.winner)return"Makes a line and loses";let s=lo(
e,t,n,o,r);return o>0&&r<0?`${s}, and loses`:s}function lo(e,t,n,o,r){let s=e.play(t,n),i=s.turn;if(!e.lineWins)return o>
0?"Misses a forced win":`Lets ${i} force a win`;let c=Et(e,t);if(c)return`Misses the win on the ${c.line.name}`;let a=Et(
e,s);if(a)return`${a.cell===e.source(t,n)?"Opens":"Fails to block"} ${i}'s ${a.line.name}`;let f=o>0?I(o):I(r)-1,l=`${(f+
1)/2} moves`;if(!e.fillsBoard)return o>0?`Misses a win in ${l}`:`Lets ${i} force a win in ${l}`;if(o>0)return f===Re?"Mi\
sses a fork that wins":`Misses a fork and a win in ${l}`;if(f>Re)return`Lets ${i} force a fork and win in ${l}`;let u=T(
b(v(e,s),d=>d.score));return`Lets ${i} fork at ${V(u)}`}function Et(e,t){let n=e.threats(t),o=Math.min(...n.keys());return n.
size>0?{cell:o,line:n.get(o)}:null}function uo(e,t){return W(e,t[0])===null?V(t):xe(t.map(n=>`${W(e,n)+1}-${g(e,n)+1}`))}function Tt(e,t){let n=Ge(e,t);n.scoreOf=He(n.grid,t.table);function o(c,a){let f=Ie(n,c,a),{played:l}=f,u=ze(n,f);return l?
{...u,played:Ce(n,l.before,l.action)}:u}function r(c,a){let f=Ie(n,c,a);return n.ending(f.position)?null:te(n,f)}function s(c,a){
return vt(n,xt(n,c,a))}function i(c,a,f){let l=c.game||n.name,u=Ue(l),d={rows:a??u.rows,cols:f??u.cols},p={grid:{...d,count:d.
rows*d.cols},hasSlides:Ke(re(l))},{moves:w,base:h}=pe(c,p);return w.map(P=>{let{index:he,action:Nt}=me(P,h,p);return{index:he,
action:Nt,player:P.player}})}return{analyze:o,bestMove:r,readMoves:i,review:s,rule:n.rule}}var kt={...We,drawPlies(e){return Q(this.grid,e).length}};var At={name:"3x3-misere",rule:"3 in a row loses.",lineWins:!1,fillsBoard:!0,hasSlides:!1,slides:[],levels:["perfect","r\
uthless","hard","medium","easy","random"],grid:{rows:3,cols:3,lines:[{cells:7,name:"top row"},{cells:56,name:"middle row"},
{cells:448,name:"bottom row"},{cells:73,name:"left column"},{cells:146,name:"middle column"},{cells:292,name:"right colu\
mn"},{cells:273,name:"diagonal from the top left"},{cells:84,name:"diagonal from the top right"}],symmetries:[[0,1,2,3,4,
5,6,7,8],[2,1,0,5,4,3,8,7,6],[6,7,8,3,4,5,0,1,2],[8,7,6,5,4,3,2,1,0],[0,3,6,1,4,7,2,5,8],[6,3,0,7,4,1,8,5,2],[2,5,8,1,4,
7,0,3,6],[8,5,2,7,4,1,6,3,0]],places:["corner","edge","corner","edge","center","edge","corner","edge","corner"]},table:{
omitsPlainScores:!1,gapsByScore:[[-30,[2083,18,1291,6,2,73,6,66,12,5,27,19,6,1,433,216,18,3,720,6,684,51,702,913,162,249,
2,73,87,702,1892,214,2,18,6,52,1400,2491,2349]],[-28,[395,8,232,2,163,87,2,154,6,2,64,44,34,6,41,19,24,2,36,10,21,3,1,1,
12,2,48,6,164,2,154,6,2,18,6,22,6,2,36,12,2,44,20,6,2,73,39,6,10,2,12,2,9,7,2,46,6,2,356,6,2,144,8,82,72,4,414,186,6,2,10,
24,2,4,4,20,52,28,26,316,250,32,24,12,693,679,2,6,78,1678,2,100,6,366,228,2,52,164,48,186]],[-26,[44,8,18,28,6,12,16,10,
4,4,4,2,52,94,2,4,4,4,152,76,6,71,1,2,122,8,26,18,112,26,60,32,4,190,4,4,4,14,22,2,6,20,4,76,180,2,148,8,4,2,8,4,12,12,26,
4,160,6,20,756,5308]],[-24,[7,26,12,18]],[23,[2,4]],[25,[23,12,12,4,10,4,4,4,2,14,12,64,2,2,4,22,12,18,74,4,12,226,2,206,
4,48,416,4,256,2,224,4]],[27,[68,84,24,30,4,2,2,14,4,6,40,12,24,6,2,64,12,4,32,4,26,2,4,4,4,2,74,2,76,144,108,4,20,6,24,
4,18,4,2,14,54,12,4,86,4,14,4,32,4,38,6,12,12,4,8,2,4,4,4,2,14,12,4,48,14,2,4,4,4,10,4,70,26,2,2,80,116,6,6,6,2,10,12,4,
18,4,2,14,12,40,12,12,4,4,4,14,4,24,38,2,6,10,2,4,4,4,2,18,20,2,4,8,14,52,6,20,356,12,4,224,2,4,672,12,40,674,2,4,8,14,1436,
8,2434,2,76,396]],[29,[230,210,9,3,3,18,462,26,181,9,18,12,4,20,6,2,78,52,4,28,16,2,6,22,6,441,9,18,2,10,86,84,70,2,424,
12,42,12,18,6,6,2,70,84,516,54,54,4,22,2,4,22,58,8,6,6,2,4,12,12,297,3,28,28,22,58,106,24,4,2,18,6,22,8,10,12,4,18,26,2,
16,2,4,678,624,6,20,6,28,24,26,18,4,8,594,54,1110,751,3,24,32,22,192,2,18,6,22,30,48,2,1786,240,6,24,54,4080]],[31,[134,
162,410,6,70,54,27,135,27,54,54,54,162,83,2,1,5,1,2,2,2,6,189,26,1,91,6,3,69,3,6,6,6,23,2,1,23,1,2,2,2,16,8,154,62,328,108,
54,247,1,6,4,2,280,54,81,27,27,81,54,27,87,2,4,3,1,1,3,2,1,301,54,74,4,2,25,1,1,97,78,38,24,3,15,1410,1549,27,54,54,54,108,
81,54,255,3,2,145,47,3,28,2,82,24,30,48,3,27,2,22,3,2,21,3,73,78,3,62,1759,27,54,54,21,3,30,26,70,66,18,60,2,16,2,6,1452,
4840]]]}};var{analyze:ss,bestMove:is,readMoves:cs,review:as,rule:fs}=Tt(kt,At);export{Y as TictactableError,ss as analyze,is as bestMove,cs as readMoves,as as review,fs as rule};
